// A teacher's corrections. They are rules for ranking, and change no score, so every later merge obeys them.
#pragma once

#include "db/database.h"
#include "games/core/contest/contest.h"

struct Correction
{
    enum class Kind : std::uint8_t
    {
        Rename,       ///< The subject is a name, and the value its new one.
        Join,         ///< Likewise, but another pupil has that name already.
        Split,        ///< Likewise, for only some of the subject's runs.
        LeaveOut,     ///< The subject is a name.
        LeaveOutRun,  ///< Of its runs. The subject and the value only say whose and which.
        DropRound,    ///< The subject is the key of a round's table, and the value its number.
        Close,        ///< Only the scores among its runs count. The subject is the day.
        Admit,        ///< Like LeaveOutRun, but those runs count although they came after the closing.
        Undo          ///< The subject is another correction's uid.
    };

    Kind kind = Kind::Rename;
    std::string subject;
    std::string value;
    /// Each is a score's uid, or a workstation's key for all that comes from there.
    std::vector<std::string> runs;
    std::string uid;  ///< This and the time are given when it is added.
    UnixTime madeAt;

    Message Text() const;
};

class CorrectionStore
{
public:
    explicit CorrectionStore(Database& database) : m_database(database) {}

    /// To each of the contests with those ids.
    void Add(Correction correction, const std::vector<std::string>& contests);
    /// In the order in which they were made, without those that have been undone.
    std::vector<Correction> InForce(const std::string& contest) const;

private:
    Database& m_database;
};

/// The class list, as the teacher's renamings spell it.
std::vector<std::string> CorrectedClassList(Database& database, const Contest& contest);

/// Gives `next` the corrections of names that all the former contests share. Those that concern only
/// pupils on its class list stay behind.
void CarryNamesOver(Database& database, const std::vector<std::string>& formers, const Contest& next);

/// The correction after which no further score counts in those contests. A file's own dates could be forged,
/// so it goes by what is here.
Correction Closing(Database& database, const std::vector<std::string>& contests);

/// The corrections and the seasons that only `from` has.
int CountTeachersRows(SQLite::Database& from, SQLite::Database& to);
void CopyTeachersRows(SQLite::Database& from, SQLite::Database& to);
