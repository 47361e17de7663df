import { languageName } from "../lib/i18n";

interface LanguageChoiceProps {
  label: string;
  value: string;
  codes: string[];
  onChange(code: string): void;
}

export function LanguageChoice({ label, value, codes, onChange }: LanguageChoiceProps) {
  return (
    <label class="setting">
      {label}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {codes.map((code) => (
          <option key={code} value={code} lang={code}>
            {languageName(code)}
          </option>
        ))}
      </select>
    </label>
  );
}
