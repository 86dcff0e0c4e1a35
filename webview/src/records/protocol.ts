export interface RecordNews {
  readonly type: 'records';
}

export interface RecordRequests {
  loadPosition: () => void;
}
