// Every HTTP route that needs an account. Each of the admins' operations is one.

import { OPERATIONS } from '../operations/index.ts';
import { account, signOut } from './account.ts';
import { claim } from './claim.ts';
import { games, oneGame } from './games.ts';
import { adminRoute } from './operating.ts';
import { onePlayer, players } from './players.ts';
import { progress } from './progress.ts';
import { dismissNote, feedback, publishDraft, withdrawDraft } from './publishing.ts';
import { checkDraft, downloadDraft, drafts, nativeDraft, oneDraft, revisions, studio } from './reading-drafts.ts';
import { log, reports, restrictions, worlds } from './records.ts';
import type { Route } from './route.ts';
import { createDraft, deleteDraft, saveDraft } from './saving-drafts.ts';
import { exportNamedSave, exportSave, importSave, transcript, uploadStory } from './stories.ts';

export const ROUTES: readonly Route[] = [
  ...OPERATIONS.filter(({ who }) => who === 'admin').map(adminRoute),
  account,
  signOut,
  claim,
  players,
  onePlayer,
  games,
  oneGame,
  reports,
  restrictions,
  worlds,
  log,
  progress,
  uploadStory,
  transcript,
  exportSave,
  exportNamedSave,
  importSave,
  studio,
  drafts,
  createDraft,
  oneDraft,
  saveDraft,
  deleteDraft,
  revisions,
  nativeDraft,
  downloadDraft,
  checkDraft,
  publishDraft,
  withdrawDraft,
  feedback,
  dismissNote,
];
