#include "db/kept_game_store.h"
#include "db/sheets/score_export.h"
#include "games/core/support/text.h"
#include "tests/support/stores.h"

BOOST_FIXTURE_TEST_SUITE(score_store, ScratchStore)

BOOST_AUTO_TEST_CASE(times_rank_as_numbers_and_the_earlier_of_two_equal_ones_first)
{
    Save("hundred", 100'000);
    Save("ten", 10'000);
    Save("nine", 9000);
    Save("ten again", 10'000);
    BOOST_TEST(Ranking() == Lines({"1 nine", "2 ten", "3 ten again", "4 hundred"}));
}

BOOST_AUTO_TEST_CASE(a_new_row_below_the_best_ten_is_listed_with_its_rank)
{
    std::int64_t last = 0;
    for (int time = 1; time <= 13; ++time)
        last = Save("p" + std::to_string(time), time);
    BOOST_TEST(Ranking().size() == 10U);
    const Lines withNew = Ranking({.game = "maze", .table = kTable, .alsoRow = last});
    BOOST_TEST(withNew.size() == 11U);
    BOOST_TEST(withNew.back() == "13 p13");
}

BOOST_AUTO_TEST_CASE(snake_s_rows_name_their_desert_and_are_ranked_within_one)
{
    const GameType& snake = FindGame("snake");
    for (const auto& [name, desert, food] : {std::tuple("Ann", 0U, 30), {"Bo", 2U, 20}, {"Cy", 0U, 10}})
        store.Save({"snake",
                    {{kTable}, {food}, {-food}},
                    PlayerName(name),
                    ReplayText(RunOf("snake", {ShippedLevel{desert}}))});
    store.Save({"snake", {{kTable}}, PlayerName("No replay"), ""});
    ScoreQuery query = QueryOf(snake, {kTable});
    const ScoreSheet sheet(snake, {}, store.List(query));
    BOOST_TEST(Joined({sheet.Heading(5), sheet.Text(1, 5), sheet.Text(3, 5)}, ",") == "Desert,Oasis,");
    BOOST_TEST(store.Levels("snake", kTable) == Lines({"Oasis", "Open Sand"}));
    query.level = "Open Sand";
    BOOST_TEST(Ranking(query) == Lines({"1 Ann", "2 Cy"}));
}

BOOST_AUTO_TEST_CASE(each_round_of_a_match_counts_once_for_its_winner_even_if_saved_twice)
{
    const TableId wins = TableId::FromKey("wins");
    const auto winOf = [&](int player) { return Result{{wins}, {1}, {}, player}; };
    const NewScore last{"tron", winOf(0), PlayerName("Ann"), "{}"};
    for (int attempt = 0; attempt < 2; ++attempt)
        store.SaveAll(
            WithOtherResults(last, {winOf(0), winOf(1), winOf(2), winOf(0)}, {{1, PlayerName("Bo")}}));
    const std::vector<ScoreRow> rows = store.List({"tron", wins, true});
    BOOST_TEST((rows.size() == 2U && rows.at(0).values.score == 3 && rows.at(1).values.score == 1));
    BOOST_TEST(store.PlacingOf("tron", winOf(1), "bo", 2).rank == 2);
    BOOST_TEST(store.PlacingOf("tron", winOf(1), "bo", 3).rank == 1);
}

BOOST_AUTO_TEST_CASE(another_letter_case_is_the_same_player)
{
    Save("Élodie Weiß", 3);
    Save("other", 2);
    Save("E\u0301LODIE WEISS", 1);
    BOOST_TEST(store.Players("maze", kTable).size() == 2U);
    BOOST_TEST(Ranking({.game = "maze", .table = kTable, .nameKey = PlayerName("élodie weiss").Key()}) ==
               Lines({"1 E\u0301LODIE WEISS", "3 Élodie Weiß"}));
    BOOST_TEST(PlayerName("ИГРОК").Key() == PlayerName("игрок").Key());
}

BOOST_AUTO_TEST_CASE(a_name_is_trimmed_and_limited)
{
    BOOST_TEST(PlayerName("\u3000 a\nb\u00A0").Text() == "a b");
    BOOST_TEST(ErrorOf([] { PlayerName(" \t\u200B").Text(); }) == "the name is empty");
    BOOST_TEST(ErrorOf([] { PlayerName(Join(Lines(40, "日"), "")).Text(); }) == "no error");
    BOOST_TEST(ErrorOf([] { PlayerName(std::string(41, 'x')).Text(); }) ==
               "the name is longer than 40 characters");
}

BOOST_AUTO_TEST_CASE(saving_again_as_a_retry_does_adds_no_row)
{
    const NewScore score = Time("'); DROP TABLE scores; --", 1);
    const std::int64_t id = store.Save(score);
    BOOST_TEST(store.Save(score) == id);
    BOOST_TEST(Ranking() == Lines({"1 '); DROP TABLE scores; --"}));
}

BOOST_AUTO_TEST_CASE(wins_are_counted_for_each_player)
{
    const ScoreQuery wins{"maze", kTable, true};
    for (const char* name : {"ann", "bo", "BO", "cy"})
        Save(name, 1);
    BOOST_TEST(Ranking(wins) == Lines({"1 BO", "2 ann", "3 cy"}));
    BOOST_TEST(store.List(wins).front().values.score == 2);
    store.Delete({store.List(wins).front()}, wins);
    BOOST_TEST(Ranking() == Lines({"1 ann", "2 cy"}));
}

BOOST_AUTO_TEST_CASE(deleting_takes_the_replay_and_spares_other_tables)
{
    const std::int64_t id = Save("a", 1);
    Save("b", 2);
    store.Save({"maze", {CampaignTable()}, PlayerName("c")});
    BOOST_TEST(store.ReplayOf(id).value_or("") == "replay of a");
    store.Delete({{.id = id}}, {});
    BOOST_TEST(Ranking() == Lines({"1 b"}));
    BOOST_TEST(!store.ReplayOf(id));
    store.Clear("maze", kTable);
    BOOST_TEST(Ranking().empty());
    BOOST_TEST(Ranking({"maze", CampaignTable().id}) == Lines({"1 c"}));
}

BOOST_AUTO_TEST_CASE(merging_a_backup_adds_each_score_once_with_its_replay)
{
    Save("old pc", 1);
    Save("old pc", 1);
    database.BackUpTo(folder / "backup.db");

    ScratchStore other;
    other.Save("new pc", 2);
    BOOST_TEST(other.Merge(folder / "backup.db") == 2);
    BOOST_TEST(other.Merge(folder / "backup.db") == 0);
    BOOST_TEST(other.Ranking() == Lines({"1 old pc", "2 old pc", "3 new pc"}));
    BOOST_TEST(other.store.ReplayOf(other.store.List({"maze", kTable}).front().id).value_or("") ==
               "replay of old pc");
    BOOST_TEST(other.store.List({"maze", kTable, true}).front().values.score == 2);
}

BOOST_AUTO_TEST_CASE(a_sheet_sorts_by_value_and_keeps_ranks)
{
    Save("b", 9000);
    Save("C", 10'000);
    Save("a", 100'000);
    ScoreSheet sheet(FindGame("maze"), {kTable}, store.List({"maze", kTable}));
    const auto column = [&](std::size_t index) {
        return Joined({sheet.Text(0, index), sheet.Text(1, index), sheet.Text(2, index)}, " ").English();
    };
    sheet.SortBy(2, false);
    BOOST_TEST(column(2) == "100.00 10.00 9.00");
    sheet.SortBy(1, true);
    BOOST_TEST(column(1) == "a b C");
    BOOST_TEST(column(0) == "3 1 2");
}

BOOST_AUTO_TEST_CASE(csv_keeps_names_as_text)
{
    for (int time = 0; const char* name : {"=1+1", "Zoë \"Z\", Jr", "a;=2", "@x"})
        Save(name, ++time * 1000);
    const ScoreSheet sheet(FindGame("maze"), TableOf({.name = "-Table"}), store.List({"maze", kTable}));
    const std::string csv = ScoresCsv({&sheet, 1});
    BOOST_TEST(
        csv.starts_with("\xEF\xBB\xBFGame,Table,Rank,Name,Seconds,Date\r\nmaze,'-Table,1,'=1+1,1.00,"));
    BOOST_TEST(Contains(csv, ",2,\"Zoë \"\"Z\"\", Jr\",2.00,"));
    BOOST_TEST(Contains(csv, ",3,\"a;'=2\",3.00,"));
    const std::string regional = ScoresCsv({&sheet, 1}, {";", ","});
    BOOST_TEST(Contains(regional, "Name;Seconds;Date\r\nmaze;'-Table;1;'=1+1;1,00;"));
    BOOST_TEST(RowsForClipboard(sheet, {3}).starts_with("4\t'@x\t4.00\t"));
}

BOOST_AUTO_TEST_CASE(one_windows_ending_leaves_anothers_kept_game)
{
    KeptGameStore kept(database);
    kept.Save("maze", {"first", "one"});
    kept.Save("maze", {"second", "two"});
    kept.Discard("maze", "first");
    BOOST_TEST(kept.Load("maze").value_or(StoredGame{}).replay == "two");
    kept.Discard("maze", "second");
    BOOST_TEST(!kept.Has("maze"));
}

BOOST_AUTO_TEST_CASE(a_headline_is_grammatical)
{
    BOOST_TEST(HeadlineText(FindGame("tron").scores, {1}) == "1 win");
    BOOST_TEST(HeadlineText(FindGame("tron").scores, {2}) == "2 wins");
    BOOST_TEST(HeadlineText(FindGame("maze").scores, {1000, 1000}) == "1.00 seconds");
}

BOOST_AUTO_TEST_CASE(no_piece_of_a_name_begins_a_formula_wherever_a_spreadsheet_splits_it)
{
    Save("x;=1+1;y,+2, -3;\"@4", 1);
    const ScoreSheet sheet(FindGame("maze"), {kTable}, store.List({"maze", kTable}));
    for (const CsvStyle& style : {CsvStyle(), CsvStyle{";", ","}})
        BOOST_TEST(Contains(SheetCsv(sheet, style), "\"x;'=1+1;y,'+2,' -3;'\"\"@4\""));
}

BOOST_AUTO_TEST_CASE(names_are_in_the_order_of_the_language)
{
    struct Polish : Language
    {
        std::string OwnLetters() const override { return "ąćęłńóśźż"; }
    };
    for (const char* name :
         {"Zofia", "Łukasz", "Żaneta", "Álvaro", "Luna", "ben", "Maja", "Ania", "Ömer", "Игорь"})
        Save(name, 1);
    const auto order = [&](const Language& language) {
        ScoreSheet sheet(FindGame("maze"), {kTable}, store.List({"maze", kTable}));
        sheet.SortBy(Sheet::kNameColumn, true, language);
        std::string names;
        for (std::size_t row = 0; const PlayerName& player : store.Players("maze", kTable, language))
        {
            BOOST_TEST(sheet.Row(row++).name == player.Text());
            names += player.Text() + " ";
        }
        return names;
    };
    BOOST_TEST(order(Language()) == "Álvaro Ania ben Łukasz Luna Maja Ömer Żaneta Zofia Игорь ");
    BOOST_TEST(order(Polish()) == "Álvaro Ania ben Luna Łukasz Maja Ömer Zofia Żaneta Игорь ");
}

BOOST_AUTO_TEST_SUITE_END()
