#include "games/core/support/files.h"
#include "games/core/support/json.h"
#include "tests/support/contests.h"

namespace
{
std::string RefusalAfter(const std::function<void(Json&)>& change)
{
    static const Contest contest = SpringCup();
    Json json = ParseJson(contest.text);
    change(json);
    return ErrorOf([&] { RequirePlayable(ReadContest(JsonText(json), AllGames())); });
}
}

BOOST_AUTO_TEST_SUITE(contest)

BOOST_AUTO_TEST_CASE(every_game_makes_a_round_that_is_the_same_for_everybody_and_has_its_own_table)
{
    for (const GameType* type : AllGames())
    {
        Choice choice = DefaultChoice(*type);
        if (type->id == "tron")
            choice.options["difficulty"] = "easy";
        const Contest made = MakeContest("All", {MakeRound(*type, choice, 99), MakeRound(*type, choice, 99)});
        const Contest read = ReadContest(made.text, AllGames());
        Run one(*type, MakeSetup(*type, made.rounds[0].choice, 1));
        Run other(*type, MakeSetup(*type, read.rounds[0].choice, 2));
        Play(one, "", 20);
        Play(other, "", 20);
        BOOST_TEST(ReplayText(one) == ReplayText(other));
        BOOST_TEST((one.GetGame().GetSetup().seed == 99U && !one.GetGame().GetSetup().campaign));
        BOOST_TEST((read.RoundAt(one.GetGame().Table().id) == read.rounds.data() &&
                    read.rounds[1].Table().id.variant == "2"));
        BOOST_TEST(ContestIdOf(one.GetGame().Table().id) == read.id);
        BOOST_TEST(PlayBack(ReadReplay(ReplayText(one), AllGames())).GetGame().Table().contestName ==
                   read.name);
    }
}

BOOST_AUTO_TEST_CASE(a_round_is_known_by_its_content_however_it_is_saved)
{
    const Contest contest = SpringCup();
    nlohmann::json json(ParseJson(contest.text));
    BOOST_TEST(contest.RoundAt(ReadContest(json.dump(4), AllGames()).rounds[0].Table().id) ==
               contest.rounds.data());
    json["rounds"][0]["seed"] = "12345";
    BOOST_TEST(contest.RoundAt(ReadContest(json.dump(), AllGames()).rounds[0].Table().id) == nullptr);
    BOOST_TEST(contest.RoundAt(MakeContest(contest.name, contest.rounds).rounds[0].Table().id) == nullptr);
}

BOOST_AUTO_TEST_CASE(an_edit_keeps_the_tables_and_the_numbers_of_unchanged_rounds_in_either_version)
{
    for (const Contest& first :
         {SpringCup(), ReadContest(ReadFile("tests/samples/spring-cup.formcade-contest", 1), AllGames())})
    {
        const ContestRound other = MakeRound(FindGame("snake"), {ShippedLevel{}}, 5);
        const Contest second = EditContest(first, "Renamed", {other, first.rounds[2], other}, {"Ann"});
        const Contest third = EditContest(second, "Again", second.rounds, {});
        BOOST_TEST(
            (third.id == first.id && third.edition > second.edition && second.edition > first.edition));
        BOOST_TEST(first.RoundAt(third.rounds[0].Table().id) == nullptr);
        BOOST_TEST(first.RoundAt(third.rounds[1].Table().id) == &first.rounds[2]);
        BOOST_TEST((third.rounds[2].number == 4 && second.RoundAt(third.rounds[2].Table().id) != nullptr));
        BOOST_TEST(second.pupils == Lines{"Ann"});
    }
}

BOOST_AUTO_TEST_CASE(a_stored_contest_keeps_its_tables)
{
    const Contest contest = ReadContest(ReadFile("tests/samples/spring-cup.formcade-contest", 1), AllGames());
    BOOST_TEST(contest.rounds.at(0).Table().id.Key() == "contest:952b4170f453edb4:1");
    BOOST_TEST(ErrorOf([&] { RequirePlayable(contest); }) == "no error");
}

BOOST_AUTO_TEST_CASE(a_bad_contest_is_refused_with_the_cause)
{
    BOOST_TEST(RefusalAfter([](Json&) {}) == "no error");
    BOOST_TEST(RefusalAfter([](Json& json) { json = Json::array(); }) == "this is not a Formcade contest");
    BOOST_TEST(Contains(RefusalAfter([](Json& json) { json["formcade_contest"] = 3; }), "newer version"));
    BOOST_TEST(Contains(RefusalAfter([](Json& json) { json["id"] = "x"; }), "id is damaged"));
    BOOST_TEST(Contains(RefusalAfter([](Json& json) { json["first_version"] = json; }), "id is damaged"));
    BOOST_TEST(Contains(RefusalAfter([](Json& json) { json["rounds"][1]["number"] = 1; }), "from 2 to"));
    BOOST_TEST(Contains(RefusalAfter([](Json& json) { json["class"] = Lines(301, "Ann"); }), "300 names"));
    BOOST_TEST(Contains(RefusalAfter([](Json& json) { json["rounds"][1]["rules"] = 99; }),
                        "round 2: the contest comes from a newer"));
    BOOST_TEST(
        Contains(RefusalAfter([](Json& json) { json["rounds"][0]["game"] = "../chess"; }), "does not have"));
    BOOST_TEST(Contains(RefusalAfter([](Json& json) { json["rounds"][0].erase("seed"); }), "is damaged"));
    BOOST_TEST(Contains(RefusalAfter([](Json& json) { json["rounds"][0]["tuning"]["tick_ms"] = 0; }),
                        "out of range"));
    BOOST_TEST(
        Contains(RefusalAfter([](Json& json) { json["rounds"][0]["levels"].clear(); }), "exactly one level"));
    BOOST_TEST(Contains(RefusalAfter([](Json& json) { json["rounds"][1]["levels"][0] = "ETB"; }),
                        "round 2: unplayable"));
    BOOST_TEST(
        Contains(RefusalAfter([](Json& json) { json["rounds"][2]["options"]["difficulty"] = "person"; }),
                 "one person"));
    BOOST_TEST(Contains(RefusalAfter([](Json& json) { json["rounds"] = Json(13, Json(json["rounds"][0])); }),
                        "1 to 12 rounds"));
    BOOST_TEST(RefusalAfter([](Json& json) { json["name"] = " "; }) == "the contest has no name");
    BOOST_TEST(Contains(RefusalAfter([](Json& json) { json["name"] = "two\nlines"; }), "one line"));
    BOOST_TEST(Contains(RefusalAfter([](Json& json) { json["name"] = std::string(61, 'x'); }), "at most 60"));
    BOOST_TEST(ErrorOf([] { ReadContest(SpringCup().text.substr(0, 300), AllGames()); }) ==
               "the file is cut short");
}

BOOST_AUTO_TEST_CASE(time_breaks_a_tie_in_a_round_as_in_any_one_park)
{
    const GameType& yogi = FindGame("yogi");
    const Choice park{LevelOf("yogi", {"E.B"})};
    const Choice round = MakeContest("Ties", {MakeRound(yogi, park, 1)}).rounds[0].choice;
    const auto meritAfter = [](const Choice& choice, int idleTicks) {
        Run run = RunOf("yogi", choice);
        Play(run, "", idleTicks);
        Play(run, "right", 100);
        return run.GetGame().Earned().value().merit;
    };
    for (const Choice& choice : {park, round})
        BOOST_TEST(meritAfter(choice, 0).minor < meritAfter(choice, 50).minor);
}

BOOST_AUTO_TEST_CASE(the_game_after_a_round_is_an_ordinary_one)
{
    const ContestRound round = SpringCup().rounds[0];
    const Choice next = NextChoice(*round.type, round.choice);
    BOOST_TEST((!next.round && next.tuning.empty()));
}

BOOST_AUTO_TEST_CASE(a_replay_names_its_players_and_still_verifies)
{
    const std::string plain = ReplayText(RunOf("tron", {ShippedLevel{}}));
    const Replay replay = ReadReplay(WithPlayers(plain, {{1, "Zoë\n\"levels\":["}}), AllGames());
    BOOST_TEST(replay.credits.players == Lines({"", "Zoë\uFFFD\"levels\":["}));
    BOOST_TEST(ErrorOf([&] { Verified(replay); }) == "no error");
}

BOOST_AUTO_TEST_SUITE_END()
