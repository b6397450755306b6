import { preference } from '../state/preference.js';

const theme = preference<'system' | 'light' | 'dark'>('theme', 'system');
theme.subscribe((value) => {
  document.documentElement.dataset.theme = value;
});

/** Goes to the theme that the system does not use, and back to following the system. */
function toggle() {
  const other = matchMedia('(prefers-color-scheme: dark)').matches ? 'light' : 'dark';
  theme.value = theme.value === other ? 'system' : other;
}

export const ThemeButton = () => (
  <button type="button" class="theme" aria-label="Switch between light and dark" onClick={toggle}>
    <svg viewBox="0 0 20 20" width="18" height="18" aria-hidden="true">
      <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="1.5" />
      <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
    </svg>
  </button>
);
