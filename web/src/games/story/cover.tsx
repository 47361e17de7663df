export function Art() {
  return (
    <>
      <path d="M52 62v86q56-12 108 4 52-16 108-4V62z" fill="#8c3f52" />
      <path d="M160 62q-46-22-98-10v84q52-10 98 10 46-20 98-10V52q-52-12-98 10v84" fill="#fffdf8" />
      <path d="M78 76q34-4 64 6M78 94q34-4 64 6M78 112q20-3 40 1" fill="none" stroke-width="3" />
      <path d="M182 122V70h12V44l15-28 15 28v26h12v48z" fill="#8571a8" />
      <path d="M203 62v-9a6 6 0 0112 0v9zM201 120v-16a8 8 0 0116 0v15" fill="#ffc83d" stroke-width="3" />
      <path d="M112 10a16 16 0 1018 22 14 14 0 01-18-22z" fill="#fffdf8" stroke-width="3" />
    </>
  );
}
