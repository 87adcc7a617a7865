#include "forms/programs/referee.h"

#include "games/core/replay/replay.h"
#include "games/core/support/json.h"
#include "games/core/support/text.h"

namespace
{
constexpr int kMostFailedStarts = 3;
constexpr std::size_t kLastWordsBytes = 4096;

/// Puts a heading before each program's part of a move.
class GameLog
{
public:
    explicit GameLog(std::size_t bytes)
    {
        if (bytes > 0)
            m_whole.emplace(bytes, bytes);
    }

    void NextMove()
    {
        ++m_move;
        m_speaker = nullptr;
        m_lastMoves.swap(m_thisMove);
        m_thisMove.clear();
    }
    void Add(const Entrant& speaker, Voice voice, std::string_view line)
    {
        if (m_whole && std::exchange(m_speaker, &speaker) != &speaker)
            m_whole->Add(Voice::Heading, "move " + std::to_string(m_move) + ", " + speaker.name.Text());
        if (m_whole)
            m_whole->Add(voice, line);
        m_thisMove.try_emplace(speaker.name.Text(), kLastWordsBytes, kLastWordsBytes)
            .first->second.Add(voice, line);
    }
    std::string LastMoveOf(const std::string& name) const
    {
        return m_lastMoves.contains(name) ? m_lastMoves.at(name).Text() : "";
    }
    std::string EndedWith(const Message& outcome) const
    {
        return m_whole ? m_whole->Text() + TranscriptLine(Voice::Referee, outcome.English()) : "";
    }

private:
    std::optional<Transcript> m_whole;
    std::map<std::string, Transcript> m_thisMove;  ///< By name.
    std::map<std::string, Transcript> m_lastMoves;
    std::int64_t m_move = 1;
    const Entrant* m_speaker = nullptr;
};

GameReport ReportOn(const Bout& bout, const Fixture& fixture)
{
    const Game& game = bout.GetGame();
    const Json state = game.State();
    Json reported;
    for (const std::string& field : bout.GetSession().GetRun().Type().protocol.reported)
        reported[field] = state.at(field);
    GameReport report{.level = game.GetSetup().levels.front().name,
                      .seed = game.GetSetup().seed,
                      .moves = game.Ticks(),
                      .outcome = bout.Outcome(),
                      .lastState = JsonText(reported)};
    if (const std::optional<Result> result = game.Players() == 1 ? game.EarnedSoFar() : std::nullopt)
    {
        const ScoreColumn& headline = bout.GetSession().GetRun().Type().scores.columns.front();
        const auto [major, minor] = result->merit;
        report.ms = minor == result->values.ms ? minor : 0;
        report.merit = {major, minor - report.ms};
        report.figure =
            ParseNumber<double>(headline.text(headline.value(result->values)).English()).value_or(0);
    }
    for (std::size_t seat = 0; seat < fixture.entrants.size(); ++seat)
        report.sides.push_back(
            {fixture.entrants[seat], bout.Winner() == seat, bout.HasForfeited(seat), bout.WasLate(seat)});
    return report;
}
}

Referee::Referee(const Schedule& schedule, Keeping keeping, bool sharesMachine)
    : m_schedule(schedule), m_keeping(keeping), m_sharesMachine(sharesMachine),
      m_conduct(schedule.Plan().entrants.size())
{
}

GameReport Referee::Play(std::size_t index, const std::stop_token& stop)
{
    std::unique_lock turnstile(m_turnstile);
    std::shared_lock together(m_machine);
    turnstile.unlock();
    GameReport report = PlayOnce(index, stop);
    together.unlock();

    // Another game may have taken the processor from a late program, so it is tried again alone.
    if (DeservesAnotherTry(report))
    {
        turnstile.lock();
        const std::lock_guard alone(m_machine);
        report = PlayOnce(index, stop);
    }
    NoteConduct(report);
    return report;
}

GameReport Referee::PlayOnce(std::size_t index, const std::stop_token& stop)
{
    const TournamentPlan& plan = m_schedule.Plan();
    const Fixture fixture = m_schedule.At(index);
    GameLog log(m_keeping.logBytes);
    const auto listenerOf = [&](const Entrant& entrant) {
        return m_keeping.replays ? std::bind_front(&GameLog::Add, &log, std::cref(entrant)) : Listener();
    };
    Bout bout(RunForPrograms(*plan.game, fixture.choice), EntrantsOf(fixture), plan.limits, listenerOf, stop);
    while (!bout.IsOver())
    {
        bout.Step(bout.Think());
        log.NextMove();
    }
    bout.Finish();

    std::vector<std::string> names;
    for (const std::size_t entrant : fixture.entrants)
        names.push_back(plan.entrants[entrant].name.Text());
    GameReport report = ReportOn(bout, fixture);
    report.index = index;
    report.names = names.size() == 1 ? Verbatim(names[0]) : Message("%s v %s", names[0], names[1]);
    if (m_keeping.replays)
    {
        report.replay = ReplayText(bout.GetSession().GetRun(),
                                   {names, bout.GetGame().IsOver() ? "" : report.outcome.English()});
        report.log = log.EndedWith(report.outcome);
        for (std::size_t seat = 0; seat < names.size() && report.lastWords.empty(); ++seat)
            if (bout.HasForfeited(seat))
                report.lastWords = log.LastMoveOf(names[seat]);
    }
    return report;
}

std::vector<Entrant> Referee::EntrantsOf(const Fixture& fixture)
{
    const std::lock_guard lock(m_conductMutex);
    std::vector<Entrant> entrants;
    for (const std::size_t entrant : fixture.entrants)
    {
        entrants.push_back(m_schedule.Plan().entrants[entrant]);
        if (m_conduct[entrant].failedStarts >= kMostFailedStarts)
            entrants.back().brain =
                Withdrawn{Message("it made no move in three games in a row, and is not started again")};
    }
    return entrants;
}

/// Not at the first move, which has seconds to spare.
bool Referee::DeservesAnotherTry(const GameReport& report)
{
    const std::lock_guard lock(m_conductMutex);
    return m_sharesMachine && report.moves > 0 &&
           std::ranges::any_of(report.sides, [&](const GameReport::Side& side) {
               return side.wasLate && !m_conduct[side.entrant].wasLateAlone;
           });
}

void Referee::NoteConduct(const GameReport& report)
{
    const std::lock_guard lock(m_conductMutex);
    for (const GameReport::Side& side : report.sides)
    {
        Conduct& conduct = m_conduct[side.entrant];
        conduct.failedStarts = side.hasForfeited && report.moves == 0 ? conduct.failedStarts + 1 : 0;
        conduct.wasLateAlone = conduct.wasLateAlone || (side.wasLate && report.moves > 0);
    }
}
