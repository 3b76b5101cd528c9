import type { Language } from "libuttt/manual";
import { chooseLanguage, language, OFFERED, say } from "../language.js";
import { Icon } from "./icons.js";

/** A language that the page supplies may not have named itself. */
function ownName(each: Language): string {
  const name = each.say("language.name");
  return name === "English" && !/^en\b/i.test(each.code) ? each.code : name;
}

/** A globe, which needs no reading, with the browser's own menu lying unseen over it. */
export function LanguageMenu() {
  return (
    <span class="round languages">
      <Icon name="globe" />
      <select
        aria-label={say("app.language")}
        value={language.value.code}
        onChange={(event) => chooseLanguage(event.currentTarget.value)}
      >
        {OFFERED.map((each) => (
          <option key={each.code} value={each.code} lang={each.code}>
            {ownName(each)}
          </option>
        ))}
      </select>
    </span>
  );
}
