#include "db/exchange/merge.h"
#include "db/sheets/score_export.h"
#include "games/catalogue.h"
#include "tools/cli/commands.h"
#include "tools/cli/console_database.h"

int ScoresCommand(const ScoresRequest& request)
{
    const GameTypes games = request.game ? GameTypes{&FindGame(*request.game)} : AllGames();
    ConsoleDatabase database(request.dataFolder);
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

    if (request.format == "json")
        std::cout << ScoresJson(sheets);
    else
        std::cout << (request.format == "csv" ? ScoresCsv(sheets) : ScoresPlainText(sheets));
    return 0;
}

int MergeCommand(const std::vector<std::string>& files, const std::optional<std::string>& dataFolder)
{
    std::vector<std::filesystem::path> paths(files.size());
    std::ranges::transform(files, paths.begin(), PathFromUtf8);

    std::size_t shown = 0;
    int status = 0;
    ConsoleDatabase database(dataFolder);
    MergeFiles(database, AllGames(), paths, [&](const MergeProgress& progress) {
        for (; shown < progress.done.size(); ++shown)
        {
            const MergeReport& report = progress.done[shown];
            status = report.refusal ? 2 : status;
            (report.refusal ? std::cerr : std::cout)
                << "[" << shown + 1 << "/" << progress.files << "] " << PathToUtf8(report.file) << ": "
                << report.Text().English() << '\n'
                << std::flush;
        }
        return true;
    });
    return status;
}
