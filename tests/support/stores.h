// A database in a scratch folder, for the tests of db/.
#pragma once

#include "db/database_file.h"
#include "db/exchange/merge.h"
#include "db/recordings.h"
#include "db/score_store.h"
#include "games/catalogue.h"
#include "tests/support/support.h"

/// The table of the made-up scores here, and of those in tests/db/fixtures.
inline const TableId kTable = TableId::FromKey("t");

struct ScratchStore
{
    ScratchFolder folder;
    Database database{folder / "data", std::chrono::milliseconds(50)};
    ScoreStore store{database};

    static NewScore Time(std::string_view name, std::int64_t ms)
    {
        return {"maze", {{kTable}, {ms, ms}, {ms}}, PlayerName(name), "replay of " + std::string(name)};
    }

    std::int64_t Save(std::string_view name, std::int64_t ms) { return store.Save(Time(name, ms)); }

    /// With all the time that it needs, as a sanitizer makes that many times as much.
    MergeReport MergeReportOf(const std::filesystem::path& file)
    {
        return MergeFiles(database, AllGames(), {file}, {}, {}, std::chrono::hours(1)).at(0);
    }

    /// How many scores were added. Throws the refusal.
    int Merge(const std::filesystem::path& file)
    {
        const MergeReport report = MergeReportOf(file);
        if (report.refusal)
            throw StoreError(*report.refusal);
        return report.added;
    }

    /// As 1.1.0 did, while it asked for a name.
    void LeaveUnsaved(const std::string& uid, const std::string& replay)
    {
        database.Write([&](SQLite::Database& connection) {
            Sql(connection, "INSERT INTO unsaved_results VALUES (?, 0, ?)", uid,
                StoreRecording(connection, replay))
                .exec();
        });
    }

    /// Runs SQL on a file behind the program's back.
    static void Edit(const std::filesystem::path& file, const std::string& sql)
    {
        OpenDatabase(file).exec(sql);
    }

    std::string Notices() { return Joined(database.TakeNotices(), " ").English(); }

    /// "RANK NAME" for each row.
    Lines Ranking(const ScoreQuery& query = {"maze", kTable}) const
    {
        Lines lines;
        for (const ScoreRow& row : store.List(query))
            lines.push_back(std::to_string(row.rank) + " " + row.name);
        return lines;
    }
};
