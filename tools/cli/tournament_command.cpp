#include "db/sheets/score_export.h"
#include "forms/files/text_files.h"
#include "forms/programs/bot_standings.h"
#include "forms/programs/tournament.h"
#include "games/core/replay/replay.h"
#include "games/core/support/text.h"
#include "tools/cli/commands.h"
#include "tools/cli/stop_signal.h"

#include <iostream>

namespace
{
constexpr Keeping kRecorded{.replays = true, .logBytes = std::size_t{1} << 20U};
constexpr Milliseconds kStopCheckInterval{20};

TournamentPlan PlanFor(const GameType& game, const TournamentRequest& request)
{
    TournamentPlan plan{.game = &game,
                        .options = request.options,
                        .games = request.games,
                        .firstSeed = request.firstSeed,
                        .limits = {request.ms ? Milliseconds(*request.ms) : game.protocol.perMove,
                                   request.moves.value_or(game.protocol.mostMoves)}};
    for (const std::string& folder : request.botFolders)
    {
        std::ranges::move(EntrantsIn(PathFromUtf8(folder)), std::back_inserter(plan.entrants));
        if (const Message others = PassedOverIn(PathFromUtf8(folder)); !others.IsEmpty())
            std::cerr << others.English() << '\n';
    }
    for (const std::string& typed : request.bots)
        plan.entrants.push_back(ReadEntrant(game, typed));
    for (const std::string& file : request.levelFiles)
        plan.levels.emplace_back(LoadPlayableLevel(game, PathFromUtf8(file)));
    return plan;
}

Tournament::Recorder RecorderInto(const std::filesystem::path& folder, std::size_t games)
{
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error)
        throw InputError(Message("cannot make the folder %s: %s", PathToUtf8(folder), SystemCause(error)));
    return [folder, digits = std::to_string(games).size()](GameReport& report) {
        std::string number = std::to_string(report.index + 1);
        number.insert(0, digits - number.size(), '0');
        const std::string stem = FileStem(number + " " + report.names.English());
        WriteFile(folder / PathFromUtf8(stem + "." + kReplayExtension), std::exchange(report.replay, {}));
        WriteFile(folder / PathFromUtf8(stem + ".log"), std::exchange(report.log, {}));
    };
}

std::string StandingsText(const BotStandings& standings, const std::string& format)
{
    if (format == "json")
        return standings.AsJson();
    const Sheet sheet = standings.AsSheet(Headings::Keys);
    return format == "csv" ? SheetCsv(sheet) : PlainTable(sheet);
}

/// An hour's games must not be lost to a file that cannot be written.
void WriteOrPrint(const Output& output, const std::string& text)
{
    try
    {
        output.Write(text);
    }
    catch (const std::runtime_error&)
    {
        std::cout << text;
        throw;
    }
}
}

int TournamentCommand(const GameType& type, const TournamentRequest& request)
{
    Schedule schedule(PlanFor(type.PlayedByPrograms(), request));
    BotStandings standings(schedule.Plan());
    const std::size_t games = schedule.Size();
    NoteStopSignals();
    Tournament tournament = request.recordFolder
                                ? Tournament(std::move(schedule), kRecorded,
                                             RecorderInto(PathFromUtf8(*request.recordFolder), games))
                                : Tournament(std::move(schedule), {});
    std::size_t played = 0;
    while (!tournament.IsOver())
    {
        if (HasStopSignalCome())
            tournament.Stop();
        for (const GameReport& report : tournament.TakeReports(kStopCheckInterval))
        {
            standings.Add(report);
            ++played;
            std::cerr << "[" + std::to_string(report.index + 1) + "/" + std::to_string(games) + "] " +
                             report.names.English() + " in " + Quoted(report.level) + ": " +
                             report.outcome.English() + "\n";
        }
    }
    if (played == 0)
        tournament.ThrowFailure();  // there are no standings to lose
    WriteOrPrint(request.output, StandingsText(standings, request.output.format));
    tournament.ThrowFailure();
    if (played < games)
        throw std::runtime_error("the tournament was stopped after " + std::to_string(played) + " of " +
                                 std::to_string(games) + " games");
    return 0;
}
