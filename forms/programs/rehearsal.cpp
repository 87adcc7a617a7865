#include "forms/programs/rehearsal.h"

#include "forms/programs/bot_process.h"
#include "games/core/support/text.h"

namespace
{
constexpr std::size_t kRoomForMoves = std::size_t{32} << 20U;
/// Enough for the largest state at the beginning of a move's log, and for any traceback at its end.
constexpr std::size_t kLogBeginning = std::size_t{16} << 10U;
constexpr std::size_t kLogEnd = std::size_t{128} << 10U;
constexpr std::size_t kLongestSummary = 120;
constexpr std::size_t kMostTurnsAhead = 2;

/// A game's size goes with that of its board, or with that of its state, which is in the log.
std::size_t BytesOf(const RehearsedMove& move)
{
    const auto cells = static_cast<std::size_t>(move.game->CurrentLevel().board.GetSize().Area());
    return sizeof move + 2 * move.log.size() + 2 * cells + move.game->CurrentLevel().data.size() / 8;
}
}

Rehearsal::Rehearsal(Run run, std::vector<Entrant> entrants)
    : m_moves{std::make_shared<RehearsedMove>(RehearsedMove{run.GetGame().Clone()})},
      m_open(*m_moves.front()), m_openLog(std::in_place, kLogBeginning, kLogEnd),
      m_thread(std::bind_front(&Rehearsal::Play, this), std::move(run), std::move(entrants))
{
}

Rehearsal::Progress Rehearsal::GetProgress() const
{
    const std::lock_guard lock(m_mutex);
    return {m_first,   Last(),        !m_outcome && (m_openLog || Last() < m_limit), m_openLog.has_value(),
            m_outcome, m_hasForfeited};
}

std::shared_ptr<const RehearsedMove> Rehearsal::MoveAt(std::size_t index) const
{
    const std::lock_guard lock(m_mutex);
    if (index < Last() || !m_openLog)
        return m_moves[std::clamp(index, m_first, Last()) - m_first];
    auto soFar = std::make_shared<RehearsedMove>(m_open);
    soFar->log = m_openLog->Text();
    return soFar;
}

void Rehearsal::Allow(std::size_t moves)
{
    const std::lock_guard lock(m_mutex);
    m_limit = Last() + moves;
    m_allowed.notify_all();
}

void Rehearsal::Steer(Direction direction)
{
    const std::lock_guard lock(m_mutex);
    if (m_turns.size() < kMostTurnsAhead && (m_turns.empty() || m_turns.back() != direction))
        m_turns.push_back(direction);
}

void Rehearsal::Play(const std::stop_token& stop, Run run, std::vector<Entrant> entrants)
{
    try
    {
        const Protocol& protocol = run.Type().protocol;
        Bout bout(
            std::move(run), std::move(entrants), {protocol.perMove, protocol.mostMoves},
            [this](const Entrant&) { return std::bind_front(&Rehearsal::Hear, this); }, stop);
        while (!bout.IsOver())
            PlayMove(bout, stop);
        bout.Finish();
        CloseMove(bout, {});
        End(bout.Outcome(), bout.HasForfeited(0));
    }
    catch (const Cancelled&)
    {
    }
    catch (const std::exception& error)
    {
        End(CauseOf(error), true);
    }
}

/// A forfeit leaves the move open, as the last one.
void Rehearsal::PlayMove(Bout& bout, const std::stop_token& stop)
{
    const Session::Moves moves = bout.Think();
    if (moves.front().forfeit)
        return bout.Step(moves);
    CloseMove(bout, moves.front().commands);

    std::unique_lock lock(m_mutex);
    if (!m_allowed.wait(lock, stop, [this] { return Last() < m_limit; }))
        throw Cancelled();
    for (bool hasTurned = false; !hasTurned && !m_turns.empty(); m_turns.pop_front())
        if (const ::Steer turn{m_turns.front(), 1};
            bout.GetSession().Accepts(turn) && bout.GetGame().CanGo(turn))
        {
            bout.Give(turn);
            hasTurned = true;
        }
    lock.unlock();
    bout.Step(moves);
    OpenMove(bout);
}

void Rehearsal::OpenMove(const Bout& bout)
{
    const std::lock_guard lock(m_mutex);
    m_open = {.game = bout.GetGame().Clone(), .sketch = m_open.sketch, .isAfterEnd = bout.IsOver()};
    m_openLog.emplace(kLogBeginning, kLogEnd);
    m_moves.emplace_back();
    for (; m_bytes > kRoomForMoves; ++m_first)
    {
        m_bytes -= BytesOf(*m_moves.front());
        m_moves.pop_front();
    }
}

void Rehearsal::Hear(Voice voice, std::string_view line)
{
    const std::lock_guard lock(m_mutex);
    if (m_openLog)
        m_openLog->Add(voice, line);
    if (voice == Voice::Answered)
        m_open.answer = WholeCharactersIn(line, kLongestSummary);
    else if (voice == Voice::Printed && m_open.printed.size() < kLongestSummary)
        m_open.printed.append(WholeCharactersIn(Trim(line), kLongestSummary)).append("  ");
}

void Rehearsal::CloseMove(const Bout& bout, const std::vector<Command>& commands)
{
    const Sketch* sketch = bout.GetSketch();
    const std::lock_guard lock(m_mutex);
    if (sketch != nullptr)
        m_open.sketch = std::make_shared<Sketch>(*sketch);
    if (ParseNumber<int>(Trim(m_open.answer)) && !commands.empty())  // a bare number says little
        m_open.answer = std::string(Trim(m_open.answer)) + " (" + CommandText(commands.front()) + ")";
    auto closed = std::make_shared<RehearsedMove>(m_open);
    closed->log = m_openLog ? m_openLog->Text() : "";
    m_openLog.reset();
    m_bytes += BytesOf(*closed);
    m_moves.back() = std::move(closed);
}

void Rehearsal::End(const Message& outcome, bool hasForfeited)
{
    const std::lock_guard lock(m_mutex);
    m_outcome = outcome;
    m_hasForfeited = hasForfeited;
}
