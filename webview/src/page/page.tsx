import { CELL } from '#core/art/shapes';
import type { Game } from '#core/game/game';
import type { ComponentChildren, VNode } from 'preact';
import { Board } from '../board/board';
import type { Marked } from '../board/marks';
import { Reading } from '../board/reading';
import { Targets } from '../board/targets';
import { useLook } from '../board/theme';
import { EditPage } from '../edit/edit-page';
import { Inspector } from '../inspector/inspector';
import { traceIn } from '../inspector/turn';
import { SandboxLine } from '../inspector/views/sandbox';
import type { PlayScene, ReplayScene } from '../protocol';
import { Sheets } from '../records/sheets';
import type { Bump } from '../session/frame';
import type { Session } from '../session/session';
import { DeadlockCard, HintCard } from './advice';
import { Button } from './button';
import { Header } from './header';
import { HistoryButtons } from './history-buttons';
import { Announcer, NoticeLine, ProblemCard, SolverSaveLine, WinCard } from './messages';
import { Status } from './status';
import { Transport } from './transport';

export function Page({ session }: { readonly session: Session }): VNode {
  const { scene } = session;
  if (session.editing.isOn) {
    return (
      <div class="page" data-mode="edit">
        <EditPage session={session} />
        <Sheets session={session} />
        <Announcer session={session} />
      </div>
    );
  }
  return (
    <div class="page" data-mode={scene.kind}>
      {scene.kind === 'play' && <PlayPage session={session} scene={scene} />}
      {scene.kind === 'replay' && <ReplayPage session={session} scene={scene} />}
      {scene.kind === 'empty' && (
        <main>
          {scene.reason && <NoBoard reason={scene.reason} />}
          <div class="messages">
            <NoticeLine session={session} />
          </div>
        </main>
      )}
      <Sheets session={session} />
      <Announcer session={session} />
    </div>
  );
}

interface SceneProps<Shown> {
  readonly session: Session;
  readonly scene: Shown;
}

function PlayPage({ session, scene }: SceneProps<PlayScene>): VNode {
  const { words, play, levels, notice } = session;
  const { playable, deadlock } = play;
  const { advice } = play.hints;
  const marked = playable && { deadlock, push: advice?.kind === 'push' ? advice.push : undefined };
  const { actions = [], cursor = 0 } = playable?.history ?? {};
  const isFresh = playable && actions.length === 0 && (!notice || notice.tone === 'spoken');
  const { number } = scene.level;
  return (
    <>
      <Header session={session} scene={scene} />
      <Stage session={session} scene={scene} game={play.game} bump={play.bump} marked={marked}>
        {playable?.position.state.won ? (
          <WinCard session={session} score={playable.position} />
        ) : playable && advice ? (
          <HintCard session={session} game={playable} advice={advice} />
        ) : deadlock ? (
          <DeadlockCard session={session} deadlock={deadlock} />
        ) : isFresh ? (
          <p class="hint">{words.keyHint}</p>
        ) : undefined}
      </Stage>
      <Footer session={session} scene={scene}>
        <Status
          words={words}
          place={`${number}/${Math.max(number, levels.length)}`}
          game={play.game}
        />
        <div class="tools">
          {!scene.homework && (
            <Button
              words={words}
              look="secondary"
              icon="lightbulb"
              label={words.hintLabel}
              text={words.hint}
              keys="H"
              enabled={playable?.position.state.won === false}
              onClick={() => play.hint()}
            />
          )}
          <HistoryButtons
            session={session}
            canUndo={cursor > 0}
            canRedo={cursor < actions.length}
            canRestart={Boolean(playable?.position.moves)}
          />
        </div>
      </Footer>
    </>
  );
}

function ReplayPage({ session, scene }: SceneProps<ReplayScene>): VNode {
  const { words, playback } = session;
  const { replay, bump, playing, saved, wins } = playback;
  return (
    <>
      <Header session={session} scene={scene} />
      <Stage
        session={session}
        scene={scene}
        game={replay?.game}
        bump={bump}
        moveMs={playing ? playback.moveMs : undefined}
      >
        <p class="saved detail" data-test="saved" aria-live="polite">
          {saved && (
            <SolverSaveLine
              words={words}
              saving={saved}
              onOpen={() => session.tell('openSolution', undefined)}
            />
          )}
          {scene.bySolver && !wins && playback.at !== replay?.length && words.noLongerSolves}
        </p>
      </Stage>
      <Footer session={session} scene={scene}>
        {replay && <Transport words={words} playback={playback} replay={replay} />}
        <Status words={words} place={String(scene.level.number)} game={replay?.game} />
        <div class="actions">
          {scene.bySolver && (
            <Button
              words={words}
              look="secondary"
              icon="save"
              label={words.saveWayLabel}
              text={words.saveWay}
              enabled={wins && playback.playable !== undefined}
              onClick={() => void playback.saveForSolver()}
            />
          )}
          <Button
            words={words}
            look="secondary"
            icon="game"
            label={words.takeOverHint}
            text={words.takeOver}
            keys="Enter, T"
            enabled={playback.playable !== undefined}
            onClick={() => playback.run('take-over')}
          />
        </div>
      </Footer>
    </>
  );
}

interface StageProps extends SceneProps<PlayScene | ReplayScene> {
  readonly game?: Game;
  readonly bump?: Bump;
  readonly moveMs?: number;
  readonly marked?: Marked;
  readonly children?: VNode;
}

/** The board, and under it a place kept for messages, so that none covers or shifts it. */
function Stage({
  session,
  scene: { problem, level },
  game,
  bump,
  moveMs,
  marked,
  children,
}: StageProps): VNode {
  const { words, inspection, sandbox, deadSquares } = session;
  const mouse = sandbox || session.scene.kind !== 'play' ? undefined : session.play.mouse;
  const trace = sandbox
    ? sandbox.trace
    : inspection.isOpen
      ? traceIn(session.activity.turn)
      : undefined;
  return (
    <div class="bench">
      <main>
        {game ? (
          <Board
            game={sandbox?.game ?? game}
            bump={sandbox ? sandbox.bump : bump}
            moveMs={moveMs}
            marked={{ ...(sandbox ? {} : marked), deadSquares, lookedAt: trace?.lookedAt }}
            words={words}
            subject={level.id}
            gesture={mouse && session.play.lastGesture}
            hand={mouse}
            onWheel={(event) => session.roll(event)}
            dimmed={problem !== undefined}
          >
            {mouse?.picked && <Targets level={game.level} picked={mouse.picked} aim={mouse.aim} />}
          </Board>
        ) : (
          <NoBoard />
        )}
        {game && (
          <Reading
            words={words}
            level={game.level}
            state={(sandbox?.game ?? game).position.state}
          />
        )}
        <div class="messages">
          {!sandbox && <NoticeLine session={session} />}
          {problem ? (
            <ProblemCard session={session} problem={problem} hasBoard={game !== undefined} />
          ) : sandbox ? (
            <SandboxLine words={words} sandbox={sandbox} />
          ) : (
            children
          )}
        </div>
      </main>
      {game && inspection.isOpen && <Inspector session={session} game={game} />}
    </div>
  );
}

/** While the sandbox has the board, the footer is the sandbox's too. */
function Footer({
  session,
  scene,
  children,
}: SceneProps<PlayScene | ReplayScene> & { readonly children: ComponentChildren }): VNode {
  const { words, sandbox } = session;
  if (!sandbox) return <footer>{children}</footer>;
  const { game, canUndo, canRedo } = sandbox;
  return (
    <footer>
      <Status words={words} place={String(scene.level.number)} game={game} />
      <div class="tools">
        <HistoryButtons
          {...{ session, canUndo, canRedo }}
          canRestart={Boolean(game?.position.moves)}
        />
      </div>
    </footer>
  );
}

function NoBoard({ reason }: { readonly reason?: string }): VNode {
  const keeper = { __html: useLook().player('d', false) };
  return (
    <div class="no-board">
      <svg viewBox={`0 0 ${CELL} ${CELL}`} aria-hidden="true" dangerouslySetInnerHTML={keeper} />
      {reason && <p>{reason}</p>}
    </div>
  );
}
