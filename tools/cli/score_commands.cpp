#include "db/contests/findings.h"
#include "db/contests/standings_export.h"
#include "db/exchange/merge.h"
#include "db/sheets/score_export.h"
#include "games/catalogue.h"
#include "tools/cli/commands.h"
#include "tools/cli/console_database.h"

void Output::Write(const std::string& text) const
{
    if (file)
        WriteFile(PathFromUtf8(*file), text);
    else
        std::cout << text;
}

int ScoresCommand(const ScoresRequest& request)
{
    const GameTypes games = request.game ? GameTypes{&FindGame(*request.game)} : AllGames();
    ConsoleDatabase database(request.dataFolder);
    database.Check();
    const ScoreStore store(database);

    std::vector<ScoreSheet> sheets;
    for (const GameType* game : games)
        for (const ScoreTable& table : AllTables(*game, store.Tables(game->id)))
        {
            ScoreQuery query = QueryOf(*game, table);
            query.bestOnly = request.best;
            if (request.all)
                query.limit.reset();
            if (std::vector<ScoreRow> rows = store.List(query); !rows.empty())
                sheets.emplace_back(*game, table, std::move(rows));
        }

    const auto& [format, file] = request.output;
    if (file)
        database.RefuseOwnFile(PathFromUtf8(*file));
    request.output.Write(format == "json"  ? ScoresJson(sheets)
                         : format == "csv" ? ScoresCsv(sheets)
                                           : ScoresPlainText(sheets));
    return 0;
}

int StandingsCommand(const std::string& name, const Output& output,
                     const std::optional<std::string>& dataFolder)
{
    ConsoleDatabase database(dataFolder);
    database.Check();
    if (output.file)
        database.RefuseOwnFile(PathFromUtf8(*output.file));
    const Standings standings = LoadStandings(database, AllGames(), FindStandings(database, name));
    output.Write(output.format == "json"  ? StandingsJson(standings)
                 : output.format == "csv" ? SheetCsv(SheetToCompute(standings, Headings::Keys))
                                          : PlainTable(SheetToRead(standings, Headings::Keys)));
    for (const Message& finding : FindingsIn(standings, database))
        std::cerr << finding.English() << '\n';
    return 0;
}

int MergeCommand(const std::vector<std::string>& files, MergeExtras extras,
                 const std::optional<std::string>& dataFolder)
{
    std::vector<std::filesystem::path> paths(files.size());
    std::ranges::transform(files, paths.begin(), PathFromUtf8);

    std::size_t shown = 0;
    int status = 0;
    ConsoleDatabase database(dataFolder);
    database.Check();
    const MergeFileList found = FindFilesToMerge(paths);
    MergeFiles(
        database, AllGames(), found.files,
        [&](const MergeProgress& progress) {
            for (; shown < progress.done.size(); ++shown)
            {
                const MergeReport& report = progress.done[shown];
                status = report.IsComplete() ? status : 2;
                (report.refusal ? std::cerr : std::cout)
                    << "[" << shown + 1 << "/" << progress.files << "] " << PathToUtf8(report.file) << ": "
                    << report.Text().English() << '\n'
                    << std::flush;
            }
            return true;
        },
        extras);
    if (found.passedOver > 0)
        std::cout << found.PassedOverText().English() << '\n';
    return status;
}
