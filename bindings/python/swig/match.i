/* The Python glue for <uttt/match.h>. */
%inline %{
/* def match_remove_tag(match: MatchHandle, name: str, /) -> int */
static int match_remove_tag(uttt_match *match, const char *name)
{
    return uttt_match_set_tag(match, name, NULL);
}
%}
