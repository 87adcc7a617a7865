// Saves, deletes, merges, kills, damages, removes and swaps files at random, and compares the store with a
// plain model.
#include "games/core/support/files.h"
#include "games/core/support/text.h"
#include "tests/support/stores.h"

#include <deque>
#include <set>
#include <sqlite3.h>

namespace fs = std::filesystem;

namespace
{
using Names = std::set<std::string>;

/// Stands in for a kill. After SQLite has written to any file a given number of times, it copies the data
/// folder as it then is, journals and half-written pages included. test_durability.py kills real processes.
class Killer
{
public:
    Killer(fs::path folder, fs::path corpse, int writes)
        : m_vfs(*m_real), m_folder(std::move(folder)), m_corpse(std::move(corpse)), m_writesLeft(writes)
    {
        m_vfs.zName = "killer";
        m_vfs.xOpen = Open;
        Current() = this;
        sqlite3_vfs_register(&m_vfs, 1);
    }
    Killer(const Killer&) = delete;
    Killer& operator=(const Killer&) = delete;
    ~Killer()
    {
        sqlite3_vfs_unregister(&m_vfs);
        sqlite3_vfs_register(m_real, 1);
        Current() = nullptr;
    }

private:
    struct Methods
    {
        sqlite3_io_methods spying;  ///< First, so that a file's methods lead here.
        const sqlite3_io_methods* real;
    };

    static Killer*& Current()
    {
        static Killer* current = nullptr;
        return current;
    }

    static int Open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* outFlags)
    {
        const int status = Current()->m_real->xOpen(Current()->m_real, name, file, flags, outFlags);
        if (status == SQLITE_OK)
        {
            Methods& methods = Current()->m_methods.emplace_back(Methods{*file->pMethods, file->pMethods});
            methods.spying.xWrite = Write;
            file->pMethods = &methods.spying;
        }
        return status;
    }

    static int Write(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset)
    {
        if (Killer& killer = *Current(); killer.m_writesLeft-- == 0)
            fs::copy(killer.m_folder, killer.m_corpse);
        return reinterpret_cast<const Methods*>(file->pMethods)->real->xWrite(file, bytes, size, offset);
    }

    sqlite3_vfs* m_real = sqlite3_vfs_find(nullptr);
    sqlite3_vfs m_vfs;
    std::deque<Methods> m_methods;
    fs::path m_folder;
    fs::path m_corpse;
    int m_writesLeft;
};

class StoreTrial : public ScratchStore
{
public:
    explicit StoreTrial(Seed seed) : m_random(seed)
    {
        Act([&](Names& names) { Add(store, names); });
    }

    void Step()
    {
        if (m_random.Percent(25))
            Damage();
        const int choice = m_random.Below(100);
        if (choice < 55)
            Act([&](Names& names) { Add(store, names); });
        else if (choice < 80)
            Act([&](Names& names) { DeleteSome(names); });
        else if (choice < 88)
            Merge();
        else if (choice < 96)
            Travel();
        if (m_random.Percent(50))
            BOOST_TEST_REQUIRE((Listed() == m_model));
    }

    Names Listed()
    {
        Names names;
        for (const ScoreRow& row : store.List({.game = "maze", .table = kTable, .limit = std::nullopt}))
        {
            BOOST_TEST_REQUIRE(store.ReplayOf(row.id).value_or("") == ReplayFor(row.name));
            names.insert(row.name);
        }
        return names;
    }

    const Names& Model() const { return m_model; }

    int kills = 0;
    int damages = 0;
    int swaps = 0;

private:
    static std::string ReplayFor(const std::string& name)
    {
        return R"({"levels":["level )" + name.substr(name.size() - 1) + R"("],"by":")" + name + "\"}";
    }

    void Add(ScoreStore& to, Names& names)
    {
        NewScore score = Time("player " + std::to_string(++m_players), m_random.Below(1000));
        score.replay = ReplayFor(score.player.Text());
        to.Save(score);
        names.insert(score.player.Text());
    }

    void DeleteSome(Names& names)
    {
        std::vector<ScoreRow> rows = store.List({"maze", kTable});
        std::erase_if(rows, [&](const ScoreRow&) { return m_random.Percent(80); });
        store.Delete(rows, {});
        for (const ScoreRow& row : rows)
            names.erase(row.name);
    }

    void Merge()
    {
        ScratchStore other;
        Names theirs;
        for (int count = m_random.Between(1, 3); count > 0; --count)
            Add(other.store, theirs);
        Act([&](Names& names) {
            ScratchStore::Merge(other.database.File());
            names.merge(theirs);
        });
    }

    /// The folder is taken home. The next time, the database comes back from there and is put over this one.
    void Travel()
    {
        Listed();  // so that there is a backup
        if (!m_home)
        {
            m_home = std::make_unique<ScratchStore>();
            fs::copy(database.Folder(), m_home->database.Folder());
            return;
        }
        for (int count = m_random.Below(4); count > 0; --count)
            Add(m_home->store, m_model);
        for (const ScoreRow& row : m_home->store.List({"maze", kTable}))
            if (m_random.Percent(15))
            {
                m_home->store.Delete({row}, {});
                m_model.erase(row.name);
            }
        WriteFile(database.File(), ReadFile(m_home->database.File(), 32));
        m_home.reset();
        ++swaps;
        BOOST_TEST_REQUIRE((Listed() == m_model));
    }

    /// A change that is killed was never acknowledged, so it may have happened or not, but not in part.
    void Act(const std::function<void(Names&)>& change)
    {
        const Names before = m_model;
        {
            const Killer killer(database.Folder(), folder / "corpse",
                                m_players > 0 && m_random.Percent(40) ? m_random.Below(120) : -1);
            change(m_model);
        }
        if (!fs::exists(folder / "corpse"))
            return;
        ++kills;
        fs::remove_all(database.Folder());
        fs::rename(folder / "corpse", database.Folder());
        const bool isSpoilt = m_random.Percent(30);
        if (isSpoilt)
            Spoil(database.File());
        Database(database.Folder(), std::chrono::seconds(1)).Read([](SQLite::Database&) {
            return true;
        });  // the next start
        const Names found = Listed();
        // Of one that reached only the file which was then spoilt, a part may have been rescued.
        const bool isPart = std::ranges::includes(found, before) && std::ranges::includes(m_model, found);
        BOOST_TEST_REQUIRE((found == before || found == m_model || (isSpoilt && isPart)));
        m_model = found;
    }

    void Damage()
    {
        const int choice = m_random.Below(10);
        if (choice == 0)
            Listed();
        Spoil(choice == 0   ? database.AutomaticBackup()
              : choice == 1 ? database.Folder() / "formcade.lock"
                            : database.File());
        if (choice == 0)
            Listed();  // both copies are not lost at once
    }

    /// In the next byte that holds anything, as most of a small database is zeros.
    void FlipBit(std::string& bytes, std::size_t from)
    {
        if (const std::size_t place = bytes.find_first_not_of('\0', from); place != std::string::npos)
            bytes[place] = static_cast<char>(bytes[place] ^ (1 << m_random.Below(8)));
    }

    void Spoil(const fs::path& file)
    {
        if (!fs::exists(file))
            return;
        std::string bytes = ReadFile(file, 32);
        const std::size_t place = m_random.Below(bytes.size() + 1);
        switch (m_random.Below(7))
        {
        case 3:
            ++damages;
            fs::remove(file);
            return;
        case 4:
        case 5: FlipBit(bytes, place); break;
        case 0: bytes.resize(place); break;
        case 1: bytes.clear(); break;
        case 2: bytes.replace(place / 4096 * 4096, 4096, 4096, '\0'); break;
        default: bytes.replace(place / 512 * 512, 512, 512, static_cast<char>(m_random.Below(256)));
        }
        WriteFile(file, bytes);
        fs::last_write_time(file, fs::last_write_time(file) +
                                      std::chrono::seconds(2 * ++damages));  // some clocks are coarse
    }

    Random m_random;
    Names m_model;
    std::unique_ptr<ScratchStore> m_home;
    int m_players = 0;
};
}

BOOST_AUTO_TEST_SUITE(store_model)

BOOST_AUTO_TEST_CASE(no_acknowledged_score_is_lost_and_no_deleted_one_comes_back)
{
    const char* wanted = std::getenv("FORMCADE_TEST_SEEDS");
    const Seed seeds = ParseNumber<Seed>(wanted == nullptr ? "" : wanted).value_or(4);
    int swaps = 0;
    for (Seed seed = 0; seed < seeds; ++seed)
    {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        StoreTrial trial(seed);
        for (int step = 0; step < 60; ++step)
            trial.Step();
        BOOST_TEST((trial.Listed() == trial.Model()));
        BOOST_TEST((trial.kills > 0 && trial.damages > 0 && !trial.Model().empty()));
        swaps += trial.swaps;
    }
    BOOST_TEST(swaps > 0);
}

BOOST_AUTO_TEST_SUITE_END()
