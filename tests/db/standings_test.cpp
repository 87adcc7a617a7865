#include "db/sheets/score_export.h"
#include "db/sheets/standings_sheet.h"
#include "games/core/support/text.h"
#include "tests/support/contests.h"

namespace
{
struct Classroom : ScratchStore
{
    void SaveIn(const std::string& table, std::string_view name, std::int64_t ms,
                PlayedBy playedBy = PlayedBy::Person, bool isUnproven = false)
    {
        NewScore score = Time(name, ms);
        score.result.table = {TableId::FromKey(table)};
        score.playedBy = playedBy;
        score.isUnproven = isUnproven;
        store.Save(score);
    }

    Lines Standings(const Lines& keys, bool peopleOnly = true) const
    {
        std::vector<GameTable> tables;
        for (const std::string& key : keys)
            tables.push_back({&maze, {TableId::FromKey(key)}});
        const StandingsSheet sheet = StandingsSheet::AddUp(store, {}, tables, peopleOnly);
        Lines lines;
        for (std::size_t row = 0; row < sheet.RowCount(); ++row)
            lines.push_back(Join(sheet.Cells(row), " "));
        return lines;
    }

    const GameType& maze = FindGame("maze");
    const GameType& tron = FindGame("tron");
};
}

BOOST_FIXTURE_TEST_SUITE(standings, Classroom)

BOOST_AUTO_TEST_CASE(each_player_s_best_is_listed_once_and_equal_results_share_a_rank)
{
    for (const auto& [name, ms] :
         {std::pair("Ann", 1), {"ANN", 2}, {"Bo", 5}, {"Bo", 3}, {"Cy", 3}, {"Di", 4}})
        Save(name, ms);
    BOOST_TEST(Ranking(BestQuery(maze, {kTable}, true)) == Lines({"1 Ann", "2 Bo", "2 Cy", "4 Di"}));
    BOOST_TEST(Ranking({.game = "maze", .table = kTable, .nameKey = "cy", .bestOnly = true}) ==
               Lines({"2 Cy"}));
}

BOOST_AUTO_TEST_CASE(programs_and_unproven_scores_hold_no_record_and_take_no_person_s_place)
{
    SaveIn("t", "script", 0, PlayedBy::Program);
    SaveIn("t", "Cheat", 1, PlayedBy::Person, true);
    SaveIn("t", "Ann", 9);
    BOOST_TEST(Ranking() == Lines({"1 script", "2 Cheat", "3 Ann"}));
    BOOST_TEST(Ranking({.game = "maze", .table = kTable, .peopleOnly = true}) == Lines({"1 Cheat", "2 Ann"}));
    BOOST_TEST(Ranking(RecordQuery(maze, {kTable})) == Lines({"1 Ann"}));
    BOOST_TEST(store.PlacingOf("maze", Time("Bo", 5).result, std::nullopt).rank == 1);

    const ScoreSheet sheet(maze, {kTable}, store.List({"maze", kTable}));
    BOOST_TEST(Join(sheet.Headings(), ",") == "Rank,Name,Seconds,Date,Played by,Note");
    BOOST_TEST(Joined({sheet.Text(0, 4), sheet.Text(1, 5)}, " ") == "program unproven");
}

BOOST_AUTO_TEST_CASE(tables_are_added_up_by_the_stated_rule)
{
    for (const auto& [table, name, ms] : {std::tuple("a", "Ann", 1),
                                          {"a", "Ann", 2},
                                          {"a", "Bo", 3},
                                          {"a", "Cy", 3},
                                          {"b", "bo", 1},
                                          {"b", "Ann", 2},
                                          {"c", "Elsewhere", 1}})
        SaveIn(table, name, ms);
    SaveIn("b", "Cy", 0, PlayedBy::Person, true);
    SaveIn("b", "robot", 0, PlayedBy::Bot);
    BOOST_TEST(Standings({"a", "b"}) == Lines({"1 Ann 5 3 2", "1 Bo 5 2 3", "3 Cy 2 2 0"}));
    BOOST_TEST(Standings({"a", "b"}, false) ==
               Lines({"1 Ann 6 4 2", "1 Bo 6 3 3", "3 robot 4 0 4", "4 Cy 3 3 0"}));
    BOOST_TEST(Standings(Lines(13, "c")) == Lines({"1 Elsewhere 13"}));
    BOOST_TEST(Standings({}).empty());
}

BOOST_AUTO_TEST_CASE(standings_export_names_as_text)
{
    SaveIn("a", "=1+1", 1);
    BOOST_TEST(SheetCsv(StandingsSheet::AddUp(store, {}, {{&maze, {TableId::FromKey("a")}}}, true)) ==
               "\xEF\xBB\xBFRank,Name,Points,T1\r\n1,'=1+1,1,1\r\n");
}

BOOST_AUTO_TEST_CASE(wins_say_which_computer_was_beaten_and_a_bot_s_are_counted_apart)
{
    NewScore win = ScoreOf(tron, {ShippedLevel{}, {{"difficulty", "easy"}}}, "Ann");
    const auto against = [&](bool peopleOnly) {
        return ScoreSheet(tron, win.result.table, store.List(BestQuery(tron, win.result.table, peopleOnly)))
            .Text(0, 4);
    };
    store.Save(win);
    BOOST_TEST(against(true) == "Moth");

    win.uid = NewUid();
    win.result.values.details = {0, 0, 1};
    win.playedBy = PlayedBy::Bot;
    store.Save(win);
    BOOST_TEST(against(true) == "Moth");
    BOOST_TEST(against(false) == "Champion 1, Moth 1");

    const ScoreQuery people = BestQuery(tron, win.result.table, true);
    store.Delete(store.List(people), people);
    BOOST_TEST(against(false) == "Champion");
}

BOOST_AUTO_TEST_CASE(winning_a_contest_s_duel_again_earns_nothing_more)
{
    const ContestRound round = SpringCup().rounds.at(2);
    for (const char* name : {"Ann", "Ann", "Bo"})
        store.Save(ScoreOf(tron, round.choice, name));
    BOOST_TEST(Ranking(BestQuery(tron, round.Table(), true)) == Lines({"1 Ann", "1 Bo"}));
}

BOOST_AUTO_TEST_SUITE_END()
