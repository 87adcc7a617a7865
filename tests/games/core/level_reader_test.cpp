#include "forms/files/text_files.h"
#include "games/core/support/resources.h"
#include "games/core/support/text.h"
#include "tests/support/support.h"

namespace
{
std::string Utf16(const std::string& ascii, bool bigEndian)
{
    std::string bytes;
    for (const char letter : ascii)
        bytes += bigEndian ? std::string{'\0', letter} : std::string{letter, '\0'};
    return bytes;
}

std::string SwappedCase(std::string text)
{
    for (char& letter : text)
        if (std::isalpha(static_cast<unsigned char>(letter)) != 0)
            letter = static_cast<char>(letter ^ ' ');
    return text;
}

/// The ways in which people save or retype a file, by name.
std::map<std::string, std::string> Variants(const std::string& header, const std::string& board)
{
    const std::string clean = header + board;
    return {{"CRLF", ReplaceAll(clean, "\n", "\r\n")},
            {"CR", ReplaceAll(clean, "\n", "\r")},
            {"CRLF twice", ReplaceAll(clean, "\n", "\r\r\n")},
            {"BOM", "\xEF\xBB\xBF" + clean},
            {"UTF-16", "\xFF\xFE" + Utf16(ReplaceAll(clean, "\n", "\r\n"), false)},
            {"UTF-16 big-endian", "\xFE\xFF" + Utf16(clean, true)},
            {"Windows-1252 title", "name: Caf\xE9\n" + clean},
            {"trailing spaces", ReplaceAll(clean, "\n", " \t \n")},
            {"blank lines", "\n \n" + header + "\n\n" + board + "\n  \n"},
            {"no final newline", clean.substr(0, clean.size() - 1)},
            {"other case", SwappedCase(clean)},
            {"indented", header + "   " + ReplaceAll(board, "\n", "\n   ")},
            {"indented with tabs", header + "\t" + ReplaceAll(board, "\n", "\n\t")},
            {"bare title", "Quizzical run (final)\n" + clean},
            {"title with a colon", "Quiz 7: final run\n" + clean},
            {"comment after", clean + "; the end\n"},
            {"no-break spaces", header + ReplaceAll(board, " ", "\u00A0")},
            {"autocorrected", header + ReplaceAll(ReplaceAll(board, "...", "…"), "---", "—")},
            {"DOS end of file", clean + "\x1A"}};
}

const LevelSyntax& Simple()
{
    static const LevelSyntax syntax{.symbols = ".#"};
    return syntax;
}

std::string Refusal(const std::string& text)
{
    try
    {
        ReadLevel(text, Simple());
    }
    catch (const InputError& error)
    {
        return error.In("f").English();
    }
    return "accepted";
}
}

BOOST_AUTO_TEST_SUITE(level_reader)

BOOST_AUTO_TEST_CASE(every_way_of_saving_reads_like_the_clean_file_in_every_game)
{
    for (const GameType* type : AllGames())
    {
        if (type->syntax.symbols.empty())
            continue;
        const Level clean = type->ShippedLevels().back();
        const std::string board = LevelText({.board = clean.board});
        const std::string header = ReplaceAll(LevelText(clean), board, "");
        for (const auto& [name, bytes] : Variants(header, board))
            BOOST_TEST_CONTEXT(type->id << ": " << name)
        BOOST_TEST(ReadLevel(DecodeText(bytes), type->syntax).ContentKey() == clean.ContentKey());
    }
}

BOOST_AUTO_TEST_CASE(loading_and_saving_a_shipped_level_changes_nothing)
{
    for (const GameType* type : AllGames())
        for (const Resource& file : ResourcesUnder("levels/" + type->id + "/"))
            if (file.path.ends_with(".txt"))
                BOOST_TEST(LevelText(ReadLevel(file.bytes, type->syntax)) == file.bytes);
}

BOOST_AUTO_TEST_CASE(a_title_keeps_its_accents_in_any_encoding)
{
    BOOST_TEST(ReadLevel(DecodeText("name: Caf\xE9 \x80\n.."), Simple()).name == "Café €");
    BOOST_TEST(ReadLevel(DecodeText("Café: 日本\n.."), Simple()).name == "Café: 日本");
    BOOST_TEST(ReadLevel(DecodeText("\xFF\xFE" + Utf16("Caf\xE9\n..", false)), Simple()).name == "Café");
}

BOOST_AUTO_TEST_CASE(utf16_with_no_mark_is_refused_with_the_remedy)
{
    for (const bool bigEndian : {false, true})
        BOOST_TEST(Contains(ErrorOf([&] { DecodeText(Utf16("..#\n...\n", bigEndian)); }),
                            "UTF-16 with no byte-order mark; save it as UTF-8"));
}

BOOST_AUTO_TEST_CASE(bytes_that_cannot_be_decoded_are_not_taken_for_an_empty_file)
{
    BOOST_TEST(Contains(ErrorOf([] { DecodeText("\xEF\xBB\xBFname: Caf\xE9\n.."); }), "save it as UTF-8"));
    BOOST_TEST(DecodeText("\xEF\xBB\xBF").empty());
}

BOOST_AUTO_TEST_CASE(spaces_between_symbols_are_dropped_where_a_space_is_no_symbol)
{
    BOOST_TEST(Rows(ReadLevel(". # .\n# . #", Simple()).board) == Lines({".#.", "#.#"}));
}

BOOST_AUTO_TEST_CASE(a_fault_is_named_with_its_line)
{
    BOOST_TEST(Refusal("; note\n....\n..é.") ==
               "f:3: unknown symbol \"é\" in column 3; a board is made of \".#\"");
    BOOST_TEST(Refusal("...\n....\n....") == "f:1: this row has 3 characters, but the others have 4");
    BOOST_TEST(Refusal("..\n\n..") == "f:2: a blank line inside the board");
    BOOST_TEST(Refusal("") == "f:1: the file holds no board");
    BOOST_TEST(Contains(Refusal("name: A\nautor: B\n.."), "f:2: unknown key \"autor\""));
    BOOST_TEST(Refusal(std::string("PK\3\4\0\0 and so on", 16)) == "f:1: this is not a text file");
}

BOOST_AUTO_TEST_CASE(the_limits_are_named)
{
    BOOST_TEST(Refusal(Join(Lines(256, std::string(256, '.')), "\n")) == "accepted");
    BOOST_TEST(Refusal(std::string(257, '.')) ==
               "f:1: the board is larger than the limit of 256 x 256 cells");
    BOOST_TEST(Contains(Refusal(Join(Lines(257, "."), "\n")), "f:257:"));

    const ScratchFolder folder;
    WriteFile(folder / "big.txt", std::string((1U << 20U) + 1, ';'));
    BOOST_TEST(
        Contains(ErrorOf([&] { ReadLevelFile(FindGame("snake"), folder / "big.txt"); }), "limit of 1 MiB"));
}

BOOST_AUTO_TEST_CASE(a_level_with_no_name_takes_its_files)
{
    const ScratchFolder folder;
    WriteFile(folder / "Wüste.txt", "..");
    BOOST_TEST(ReadLevelFile(FindGame("snake"), folder / "Wüste.txt").name == "Wüste");
}

BOOST_AUTO_TEST_CASE(a_failed_write_leaves_the_old_file_whole)
{
    const ScratchFolder folder;
    WriteFile(folder / "level.txt", "old");
    std::filesystem::create_directories(folder / "level.txt.part/in the way");
    BOOST_TEST(Contains(ErrorOf([&] { WriteFile(folder / "level.txt", "new"); }), "cannot write"));
    BOOST_TEST(ReadFile(folder / "level.txt", 1) == "old");
}

BOOST_AUTO_TEST_CASE(mangled_levels_are_judged_or_refused_and_never_crash)
{
    Random random(7);
    for (const GameType* type : AllGames())
    {
        if (type->syntax.symbols.empty())
            continue;
        int judged = 0;
        const std::string clean = LevelText(type->ShippedLevels().front());
        for (int round = 0; round < 300; ++round)
        {
            std::string text = clean;
            for (int changes = random.Between(1, 3); changes > 0; --changes)
                text[random.Below(text.size())] = random.Percent(80) ? random.Pick(type->syntax.symbols)
                                                                     : static_cast<char>(random.Below(256));
            judged += ErrorOf([&] { type->check(ReadLevel(DecodeText(text), type->syntax)); }) == "no error"
                          ? 1
                          : 0;
        }
        BOOST_TEST((judged > 0 && judged < 300), type->id << " judged " << judged);
    }
}

BOOST_AUTO_TEST_CASE(where_a_space_is_floor_it_counts_at_the_end_of_a_row_too)
{
    const Lines notched{"#####", "#1.2#", "#....", ".....", "#####"};
    BOOST_TEST(Rows(LevelOf("tron", {"#####", "#1 2#", "#    ", "     ", "#####"}).board) == notched);
    BOOST_TEST(Rows(LevelOf("tron", {"5 2", "1    ", " 2   "}).board) == Lines({"1....", ".2..."}));
    BOOST_TEST(CheckText("tron", {"#####", "#1 2#", "#  ", "#####"}) ==
               "3: this row has 1 character, but the others have 5");
}

BOOST_AUTO_TEST_CASE(a_labyrinth_may_have_spaces_for_floor_or_between_its_symbols)
{
    const Lines dotted{"#####", "#...#", "#.#.#", "#...#", "#####"};
    for (const Lines& typed : {Lines{"#####", "#   #", "# # #", "#   #", "#####"},
                               Lines{"#####", "#. .#", "# # #", "#...#", "#####"},
                               Lines{"# # # # #", "# . . . #", "# . # . #", "# . . . #", "# # # # #"}})
        BOOST_TEST(Rows(LevelOf("labyrinth", typed).board) == dotted);
}

BOOST_AUTO_TEST_CASE(a_first_row_in_the_wrong_symbols_is_not_taken_for_a_title)
{
    BOOST_TEST(Contains(CheckText("yogi", {"#######", "#P..B.#", "#######"}),
                        "1: unknown symbol \"#\" in column 1"));
    BOOST_TEST(Contains(CheckText("snake", {"XXXXXX", "......", "......"}), "1: unknown symbol \"X\""));
    BOOST_TEST(LevelOf("snake", {"Sahara", "......", "......"}).name == "Sahara");
}

BOOST_AUTO_TEST_CASE(a_bare_title_stays_a_title_though_its_letters_have_become_symbols)
{
    BOOST_TEST(LevelOf("yogi", {"Green Woods", "E.B"}).name == "Green Woods");
    BOOST_TEST(LevelOf("yogi", {"Ferns", "E...B"}).name == "Ferns");
    BOOST_TEST(LevelOf("echo", {"Vivid", "@.X"}).name == "Vivid");
    BOOST_TEST(LevelOf("maze", {"Hard", "o---o---o", "| S   G |", "o---o---o"}).name == "Hard");
    for (const char* river : {"WWFWW", "wwfww"})
        BOOST_TEST(LevelOf("yogi", {river, "E...B"}).board.GetSize().height == 2);
}

BOOST_AUTO_TEST_SUITE_END()
