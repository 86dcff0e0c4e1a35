export interface PreferenceNews {
  readonly type: 'preferences';
}

export interface PreferenceRequests {
  setPreferences: () => void;
}

export interface ExportRequests {
  exportPicture: () => void;
}
