#include "games/core/contest/contest.h"
#include "games/core/game_code.h"
#include "games/core/support/resources.h"
#include "tests/support/support.h"

#include <set>

BOOST_AUTO_TEST_SUITE(rules_history)

BOOST_AUTO_TEST_CASE(every_level_file_is_in_some_versions_list)
{
    std::set<std::string> listed;
    for (const GameType* type : AllGames())
        for (int version = 1; version <= type->history.newest; ++version)
            for (const std::string_view file : type->history.rulesOf(version).levels)
                listed.insert("levels/" + std::string(file));
    std::set<std::string> files;
    for (const Resource& file : ResourcesUnder("levels/"))
        files.emplace(file.path);
    BOOST_TEST(listed == files, boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(a_new_game_has_the_newest_rules_and_what_is_stored_keeps_its_own)
{
    const GameType& cure = FindGame("cure");
    BOOST_TEST(MakeSetup(cure, {}, 1).rulesVersion == 2);
    for (const int version : {1, 2})
    {
        const Choice choice{.options = {{"mode", "response"}}, .seed = 1, .rulesVersion = version};
        BOOST_TEST(ReadReplay(ReplayText(RunOf("cure", choice)), AllGames()).setup.rulesVersion == version);
        BOOST_TEST(MakeSetup(cure, ReadGameCode(cure, GameCode(cure, choice).value()), 0).rulesVersion ==
                   version);
        BOOST_TEST(MakeContest("Cup", {MakeRound(cure, choice, 0)}).rounds.at(0).GetSetup().rulesVersion ==
                   version);
    }
    for (const int version : {0, 3})
        BOOST_TEST(Contains(ErrorOf([&] { MakeSetup(cure, {.rulesVersion = version}, 1); }),
                            "of its rules; the newest is 2"));
}

BOOST_AUTO_TEST_CASE(an_old_game_goes_by_its_own_list_of_levels)
{
    const GameType later = WithLevelsReversed("yogi");
    const Choice third{ShippedLevel{2}, {}, 1};
    const std::string code = GameCode(FindGame("yogi"), third).value();
    const std::string replay = ReplayText(RunOf("yogi", third));
    BOOST_TEST(ReplayText(Run(later, MakeSetup(later, ReadGameCode(later, code), 0))) == replay);
    BOOST_TEST(PlayBack(ReadReplay(replay, {&later})).GetGame().CampaignLevel() == 3);
    BOOST_TEST(MakeSetup(later, third, 0).levels.front().name == "The Arrowhead");

    const Choice next = NextChoice(later, ReadGameCode(later, code));
    BOOST_TEST((std::get<ShippedLevel>(next.level).index == 22 && !next.rulesVersion));
}

BOOST_AUTO_TEST_CASE(only_a_mode_whose_rules_have_changed_gets_a_new_table)
{
    const auto table = [](const std::string& mode, int version) {
        const ScoreTable played =
            RunOf("cure", {.options = {{"mode", mode}}, .rulesVersion = version}).GetGame().Table();
        return played.id.Key() + " " + FindGame("cure").TitleOf(played).English();
    };
    BOOST_TEST(table("response", 1) == "response Response ranking (rules version 1)");
    BOOST_TEST(table("response", 2) == "response@2 Response ranking");
    BOOST_TEST(table("classic", 1) == "ranking Ranking");
    BOOST_TEST(table("classic", 2) == "ranking Ranking");
    BOOST_TEST(WithLevelsReversed("yogi").CurrentTables().at(0).id.Key() == "campaign@3");
}

BOOST_AUTO_TEST_CASE(the_table_of_a_replaced_level_is_told_from_its_successors)
{
    const GameType& maze = FindGame("maze");
    BOOST_TEST(maze.TitleOf(TableOf(maze.ShippedLevels(1)[0])) == "First Steps");
    BOOST_TEST(maze.TitleOf(TableOf(maze.ShippedLevels(1)[1])) == "Switchbacks (rules version 1)");
    BOOST_TEST(maze.TitleOf(TableOf(maze.ShippedLevels(2)[1])) == "Switchbacks");
}

BOOST_AUTO_TEST_CASE(any_key_names_one_table_and_is_written_back_the_same)
{
    using enum TableId::Kind;
    BOOST_TEST((TableId::FromKey("level:ab:speed:easy@12") == TableId{Level, "ab", "speed:easy", 12}));
    BOOST_TEST((TableId::FromKey("contest:ab:3") == TableId{Round, "ab", "3"}));
    BOOST_TEST((TableId::FromKey("journey:hard") == TableId{Game, "", "journey:hard"}));
    for (const char* key : {"", "@", ":", "a@1", "a@02", "a@2@3", "level", "level:", "level::x",
                            "level:a:", "daily:x@-1", "generated:"})
    {
        BOOST_TEST(TableId::FromKey(key).Key() == key);
        for (const GameType* type : AllGames())
            BOOST_CHECK_NO_THROW(type->TitleOf({TableId::FromKey(key)}).English());
    }
}

BOOST_AUTO_TEST_SUITE_END()
