#include "db/recordings.h"

#include "games/core/replay/replay.h"
#include "games/core/support/json.h"
#include "games/core/support/message.h"
#include "games/core/support/text.h"

#include <sqlite3.h>
#include <zlib.h>

namespace
{
/// The levels are cut out of the replay just after this.
constexpr std::string_view kLevelsKey = "\"levels\":[";
/// A merged file may come from anywhere, so it is not believed when it claims more.
constexpr std::size_t kLargestRecording = 4 * kLargestReplayInMiB << 20U;

void RequireIntact(bool holds)
{
    if (!holds)
        throw SQLite::Exception(Phrase("a replay in it is damaged").English().data(), SQLITE_CORRUPT);
}

/// Binds the text's size, and the text compressed, to the statement's first two parameters.
void BindCompressed(Sql& statement, const std::string& text)
{
    uLongf size = compressBound(static_cast<uLong>(text.size()));
    std::vector<Bytef> bytes(size);
    if (compress(bytes.data(), &size, reinterpret_cast<const Bytef*>(text.data()),
                 static_cast<uLong>(text.size())) != Z_OK)
        throw std::bad_alloc();
    statement.bind(1, static_cast<std::int64_t>(text.size()));
    statement.bind(2, bytes.data(), static_cast<int>(size));
}

/// From a row that begins with the size and the compressed text.
std::string Uncompressed(const Sql& row)
{
    const auto stated = static_cast<std::size_t>(row.getColumn(0).getInt64());
    RequireIntact(stated <= kLargestRecording);
    std::string text(stated, '\0');
    auto size = static_cast<uLongf>(stated);
    const SQLite::Column content = row.getColumn(1);
    const auto* bytes = static_cast<const Bytef*>(content.getBlob());
    RequireIntact(uncompress(reinterpret_cast<Bytef*>(text.data()), &size, bytes,
                             static_cast<uLong>(content.getBytes())) == Z_OK &&
                  size == stated);
    return text;
}

/// Takes the levels' JSON out of the replay. It takes none unless they can be put back exactly.
std::vector<std::string> CutLevels(SQLite::Database& connection, std::string& replay)
{
    std::vector<std::string> levels;
    for (Sql level(connection,
                   "SELECT iif(type = 'text', json_quote(value), value) "
                   "FROM json_each(iif(json_valid(?1), ?1, '{}'), '$.levels')",
                   replay);
         level.executeStep();)
        levels.push_back(level.getColumn(0).getString());

    const std::string joined = Join(levels, ",");
    const std::size_t key = replay.find(kLevelsKey);
    if (key == std::string::npos || replay.compare(key + kLevelsKey.size(), joined.size(), joined) != 0)
        return {};
    replay.erase(key + kLevelsKey.size(), joined.size());
    return levels;
}

std::int64_t StoreLevel(SQLite::Database& connection, const std::string& level)
{
    const std::string fingerprint = Fingerprint(level);
    for (Sql same(connection, "SELECT size, content, id FROM levels WHERE fingerprint = ?", fingerprint);
         same.executeStep();)
        if (Uncompressed(same) == level)
            return same.getColumn(2).getInt64();

    Sql insert(connection, "INSERT INTO levels (size, content, fingerprint) VALUES (?, ?, ?)");
    BindCompressed(insert, level);
    insert.bind(3, fingerprint);
    insert.exec();
    return connection.getLastInsertRowid();
}
}

std::int64_t StoreRecording(SQLite::Database& connection, const std::string& replay)
{
    std::string rest = replay;
    const std::vector<std::string> levels = CutLevels(connection, rest);
    Sql insert(connection, "INSERT INTO recordings (size, content) VALUES (?, ?)");
    BindCompressed(insert, rest);
    insert.exec();

    const std::int64_t id = connection.getLastInsertRowid();
    for (int position = 0; const std::string& level : levels)
        Sql(connection, "INSERT INTO recording_levels VALUES (?, ?, ?)", id, position++,
            StoreLevel(connection, level))
            .exec();
    return id;
}

std::string LoadRecording(SQLite::Database& connection, std::int64_t id)
{
    Sql recording(connection, "SELECT size, content FROM recordings WHERE id = ?", id);
    RequireIntact(recording.executeStep());
    std::string replay = Uncompressed(recording);

    std::string levels;
    for (Sql level(connection,
                   "SELECT size, content FROM recording_levels JOIN levels ON id = level_id "
                   "WHERE recording_id = ? ORDER BY position",
                   id);
         level.executeStep();)
    {
        levels.append(levels.empty() ? "" : ",").append(Uncompressed(level));
        RequireIntact(levels.size() <= kLargestRecording);
    }
    if (const std::size_t key = replay.find(kLevelsKey); key != std::string::npos)
        replay.insert(key + kLevelsKey.size(), levels);
    return replay;
}

void RequireWholeRecordings(SQLite::Database& connection)
{
    for (Sql row(connection,
                 "SELECT size, content FROM recordings UNION ALL SELECT size, content FROM levels");
         row.executeStep();)
        Uncompressed(row);
}

RecordingCopier::RecordingCopier(SQLite::Database& from, SQLite::Database& to)
    : m_to(to), m_recording(from, "SELECT size, content FROM recordings WHERE id = ?"),
      m_levelsOfRecording(from, "SELECT position, level_id FROM recording_levels WHERE recording_id = ?"),
      m_level(from, "SELECT size, content FROM levels WHERE id = ?"),
      m_insertRecording(to, "INSERT INTO recordings (size, content) VALUES (?, ?)"),
      m_insertLink(to, "INSERT INTO recording_levels VALUES (?, ?, ?)")
{
}

std::int64_t RecordingCopier::Copy(std::int64_t id)
{
    RequireIntact(m_recording.With(id).executeStep());
    const SQLite::Column content = m_recording.getColumn(1);
    m_insertRecording.With(m_recording.getColumn(0).getInt64())
        .bind(2, content.getBlob(), content.getBytes());
    m_insertRecording.exec();
    const std::int64_t copy = m_to.getLastInsertRowid();

    for (m_levelsOfRecording.With(id); m_levelsOfRecording.executeStep();)
    {
        const auto [level, isNew] = m_copiedLevels.try_emplace(m_levelsOfRecording.getColumn(1).getInt64());
        if (isNew)
        {
            RequireIntact(m_level.With(level->first).executeStep());
            level->second = StoreLevel(m_to, Uncompressed(m_level));
        }
        m_insertLink.With(copy, m_levelsOfRecording.getColumn(0).getInt64(), level->second).exec();
    }
    return copy;
}

FirstLevels::FirstLevels(SQLite::Database& connection)
    : m_levelOfScore(connection,
                     "SELECT size, content, id FROM replays JOIN recording_levels USING (recording_id) "
                     "JOIN levels ON id = level_id WHERE score_id = ? AND position = 0")
{
}

std::string FirstLevels::NameFor(std::int64_t scoreId)
{
    if (!m_levelOfScore.With(scoreId).executeStep())
        return {};
    const auto [entry, isNew] = m_names.try_emplace(m_levelOfScore.getColumn(2).getInt64());
    if (const Json text = isNew ? Json::parse(Uncompressed(m_levelOfScore), nullptr, false) : Json();
        text.is_string())
        entry->second = NameInLevelText(text.get<std::string>());
    return entry->second;
}
