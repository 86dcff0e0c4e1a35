import { type Look, lookOf, type SkinName } from '#core/art/look';
import type { ThemeKind } from '#core/art/palette';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';

/** A page has one skin, as it has one theme. */
let worn: SkinName = 'warehouse';
const wearers = new Set<(skin: SkinName) => void>();

export function useLook(): Look {
  const [, setSkin] = useState(worn);
  useLayoutEffect(() => {
    wearers.add(setSkin);
    return () => void wearers.delete(setSkin);
  }, []);
  return lookOf(worn, useThemeKind());
}

export function currentLook(): Look {
  return lookOf(worn, themeKind());
}

export function wearSkin(skin: SkinName): void {
  worn = skin;
  for (const wear of wearers) wear(skin);
}

function useThemeKind(): ThemeKind {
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
