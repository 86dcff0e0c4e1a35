export interface EditNews {
  readonly type: 'edit';
}

export interface EditRequests {
  setEditing: (state: { isOn: boolean }) => void;
}
