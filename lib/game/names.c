/* The library's fixed names: of its version and its rule sets. */
#include "base/unicode.h"
#include "game/handle.h"

#define QUOTE(number) #number
#define DOTTED(major, minor, patch) QUOTE(major) "." QUOTE(minor) "." QUOTE(patch)

const char *uttt_version(void)
{
    return DOTTED(UTTT_VERSION_MAJOR, UTTT_VERSION_MINOR, UTTT_VERSION_PATCH);
}

int uttt_version_number(void)
{
    return UTTT_VERSION_NUMBER;
}

const char *uttt_rules_name(uttt_rules rules)
{
    return is_rules(rules) ? traits_of(rules)->name : NULL;
}

uttt_rules uttt_rules_from_name(const char *name)
{
    for (int rules = 0; name && rules < RULES_COUNT; rules++)
        if (uttt__same_word(name, traits_of(rules)->name))
            return (uttt_rules)rules;
    return UTTT_RULES_INVALID;
}
