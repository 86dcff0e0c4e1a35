import '@vscode/codicons/dist/codicon.css';
import './page/page.css';
import './page/advice.css';
import './page/transport.css';
import './page/menu.css';
import './board/viewport.css';
import './board/board.css';
import './board/targets.css';
import './edit/edit.css';
import './records/records.css';
import './inspector/inspector.css';
import './inspector/parts/parts.css';
import './inspector/views/views.css';
import { languageOf } from '#core/messages/language';
import { startPanel } from './start-panel';
import { startTable } from './table/start';

const start = document.body.dataset.page === 'table' ? startTable : startPanel;
start(document.getElementById('app') ?? document.body, languageOf(document.documentElement.lang));
