import "./home-filter.css";
import { t } from "../lib/i18n";
import { preference } from "../lib/storage";
import { useValue } from "../lib/value";
import type { Devices, Wish } from "./home-fit";
import { followWish } from "./party-choices";

const MINUTES = [2, 5, 10, 15, 30];
const DEVICES: Devices[] = ["one", "each"];

const PICTURES = {
  people: "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2 20a7 6 0 0114 0M17 5a3 3 0 010 6M19 15q3 1 3 5",
  devices: "M8 2h8a2 2 0 012 2v16a2 2 0 01-2 2H8a2 2 0 01-2-2V4a2 2 0 012-2M11 18h2",
  minutes: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2",
};

const kept = preference<Wish>("wish", {});

/** The group's answers, which this device keeps. */
export const useWish = () => [useValue(kept), setWish] as const;

function setWish(wish: Wish): void {
  kept.set(wish);
  followWish(wish);
}

/** Three questions in one row, so that the first games stay on a phone's first screen. */
export function Filter({ most }: { most: number }) {
  const wish = useValue(kept);
  const counts = Array.from({ length: most }, (_, index) => index + 1);
  const isAlone = wish.people === 1;
  return (
    <div class="wish">
      <Question
        picture={PICTURES.people}
        label={t("wish-people")}
        value={wish.people}
        options={counts.map((count) => [count, t("wish-people-count", { count })])}
        onChange={(people) => setWish({ ...wish, people })}
      />
      <Question
        picture={PICTURES.devices}
        label={t("wish-devices")}
        value={isAlone ? undefined : wish.devices}
        disabled={isAlone}
        options={DEVICES.map((devices) => [devices, t("wish-devices-way", { devices })])}
        onChange={(devices) => setWish({ ...wish, devices })}
      />
      <Question
        picture={PICTURES.minutes}
        label={t("wish-time")}
        value={wish.minutes}
        options={MINUTES.map((minutes) => [minutes, t("minutes", { minutes })])}
        onChange={(minutes) => setWish({ ...wish, minutes })}
      />
    </div>
  );
}

interface QuestionProps<T> {
  picture: string;
  label: string;
  value?: T;
  disabled?: boolean;
  options: [value: T, name: string][];
  onChange(value?: T): void;
}

function Question<T extends string | number>(props: QuestionProps<T>) {
  const { picture, label, value, disabled, options, onChange } = props;
  return (
    <label class={value ? "answered" : undefined}>
      <span class="row">
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={picture} />
        </svg>
        {label}
      </span>
      <select
        value={value ?? ""}
        disabled={disabled}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex - 1]?.[0])}
      >
        <option value="">{t("wish-any")}</option>
        {options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
