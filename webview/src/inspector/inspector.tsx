import type { Game } from '#core/game/game';
import type { VNode } from 'preact';
import { StateGraph } from '../graph/state-graph';
import type { Session } from '../session/session';
import { type View, VIEWS } from './inspection';
import { Tabs } from './parts/tabs';
import { HistoryView } from './views/history';
import { LayersView } from './views/layers';
import { PredictView } from './views/predict';
import { RulesView } from './views/rules';
import { SandboxView } from './views/sandbox';

interface InspectorProps {
  readonly session: Session;
  readonly game: Game;
}

/** The state machine at work, beside the board or under it. */
export function Inspector({ session, game }: InspectorProps): VNode {
  const { words, inspection, scene, activity } = session;
  const { level } = game;
  const homework = scene.kind !== 'empty' && scene.homework === true;
  const quiz = inspection.quizOn(level);
  const sandbox = inspection.sandboxOn(level);
  const views: Record<View, () => VNode | undefined> = {
    rules: () => <RulesView {...{ words, game, activity }} />,
    layers: () => <LayersView {...{ words, game }} />,
    history: () => (
      <HistoryView {...{ words, game }} turn={activity.turn} isReplay={scene.kind === 'replay'} />
    ),
    graph: () => (
      <StateGraph game={game} hidePath={homework} onJump={(moves) => session.jump(moves)} />
    ),
    predict: () => quiz && <PredictView {...{ words, level, quiz }} />,
    sandbox: () => sandbox && <SandboxView {...{ words, level, sandbox, homework }} />,
  };
  const { view } = inspection;
  return (
    <aside class="inspector" aria-label={words.inspector.name}>
      <Tabs
        tabs={VIEWS.map((id) => ({ id, label: words.inspector.views[id] }))}
        current={view}
        onChoose={(chosen) => inspection.choose(chosen)}
      />
      <div key={view} class={`view ${view}-view`}>
        {views[view]()}
      </div>
    </aside>
  );
}
