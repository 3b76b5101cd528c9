/** A language that the page supplies, in `<script type="application/json" id="language">`. */
export interface Supplied {
  code: string;
  texts?: Record<string, string>;
}

export function suppliedLanguage(): Supplied | null {
  return JSON.parse(document.getElementById("language")?.textContent ?? "null");
}
