import { type Look, lookOf } from '#core/art/look';
import type { ThemeKind } from '#core/art/palette';
import { useEffect, useState } from 'preact/hooks';

export function useLook(): Look {
  return lookOf('warehouse', useThemeKind());
}

export function useThemeKind(): ThemeKind {
  const [kind, setKind] = useState(themeKind);
  useEffect(() => {
    const observer = new MutationObserver(() => setKind(themeKind()));
    observer.observe(document.body, { attributeFilter: ['class'] });
    setKind(themeKind());
    return () => observer.disconnect();
  }, []);
  return kind;
}

function themeKind(): ThemeKind {
  // High-contrast light carries the class of high contrast too, so it is asked first.
  const kinds = ['high-contrast-light', 'high-contrast', 'light'] as const;
  return kinds.find((kind) => document.body.classList.contains(`vscode-${kind}`)) ?? 'dark';
}
