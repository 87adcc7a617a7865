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
