/** An award's cup, as markup in a square of 100. */

export const CUP = `<g stroke="#2b1b3d" stroke-width="4" stroke-linejoin="round" stroke-linecap="round">
  <path fill="none" d="M26 20H10q0 26 22 28M74 20h16q0 26-22 28"/>
  <path fill="#e08e0b" d="M44 58h12v20H44z"/><path fill="#8e5bd9" d="M30 78h40l4 16H26z"/>
  <path fill="#ffc93c" d="M24 8h52v24a26 29 0 0 1-52 0z"/>
  <path fill="#fff8e7" stroke="none" d="M50 18l4.5 9.5 10.5 1.5-7.5 7 2 10.5-9.5-5-9.5 5 2-10.5-7.5-7 10.5-1.5z"/></g>`;
