import type { Member, Role } from "../../generated/sentence-builder";
import { t } from "../../lib/i18n";

const EMBLEMS: Record<Role, string> = {
  person: "M12 3a4 4 0 100 8 4 4 0 000-8M4 21c0-9 16-9 16 0z",
  creature: "M4 3l5 4h6l5-4v11c0 9-16 9-16 0zM9 12v1M15 12v1M11 16h2",
  place: "M3 21V6h4v4h3V4h4v6h3V6h4v15zM12 21v-5",
  food: "M12 8C3 3 1 17 9 21l3-1 3 1c8-4 6-18-3-13q0-4 3-5",
  thing: "M7 4h10l5 6-10 11L2 10zM2 10h20",
};

export function Cast({ members, language }: { members: Member[]; language: string }) {
  if (!members.length) return <p class="cast muted">{t("sentence-builder-cast-empty")}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <ul class="cast" tabIndex={0} aria-label={t("sentence-builder-cast")}>
      {members.map(({ name, role, gone }) => (
        <li key={name} class={`${role} ${gone ? "gone" : ""}`}>
          <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={t("sentence-builder-role", { role })}>
            <path d={EMBLEMS[role]} />
          </svg>
          <bdi lang={language}>{name}</bdi>
          {gone && <span class="unseen">{t("sentence-builder-gone")}</span>}
        </li>
      ))}
    </ul>
  );
}
