import { MascotArt } from "./art";

export function Art() {
  return (
    <>
      <path d="M-400-10h574l-28 180h-546z" fill="#ffbd8a" />
      <path d="M720-10H174l-28 180h574z" fill="#9fe0f7" />
      <g transform="translate(8 6) rotate(-5 60 110) scale(1.2)">
        <MascotArt side="a" mood="keen" />
      </g>
      <g transform="translate(176 6) rotate(5 60 110) scale(1.2)">
        <MascotArt side="b" mood="keen" />
      </g>
      <circle cx="160" cy="106" r="25" fill="#f5a3e0" />
      <path d="M151 100a9 9 0 1114 7q-5 3-5 6M160 121v.1" stroke-width="5" />
    </>
  );
}
