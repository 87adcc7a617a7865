#include "games/core/game.h"
#include "tests/support/support.h"

namespace
{
/// A language with a handful of texts, three plural forms and a decimal comma.
class Tiny : public Language
{
    std::string Translate(std::string_view english) const override
    {
        const std::map<std::string_view, std::string> texts{
            {"%s beats %s", "%2$s loses to %1$s"},
            {"column %s, row %s", "x %s y %s"},
            {"%s, round %s: %s", "%s #%s %s"},
            {"%s (Response)", "%s!"},
            {"Daily Challenge %s-%s-%s", "Day %3$s.%2$s.%1$s"},
            {"Exit", "Out"}};
        return texts.contains(english) ? texts.at(english) : std::string(english);
    }

    std::string TranslatePlural(Plural /*english*/, std::int64_t count) const override
    {
        return count == 1 ? "a single one" : count < 5 ? "%s few" : "%s many";
    }

    std::optional<std::string> TranslateStored(std::string_view english) const override
    {
        if (english == "Empty %s × %s")
            return "Leer %2$s/%1$s";
        return english == "Oasis" ? std::optional("Oase") : std::nullopt;
    }

    std::string DecimalMark() const override { return ","; }
};
}

BOOST_AUTO_TEST_SUITE(message)

BOOST_AUTO_TEST_CASE(a_translation_may_reorder_the_arguments_and_never_reads_them_as_patterns)
{
    const Message message("%s beats %s", "100%s", "Exit");
    BOOST_TEST(message == "100%s beats Exit");
    BOOST_TEST(message.In(Tiny()) == "Exit loses to 100%s");
}

BOOST_AUTO_TEST_CASE(the_count_picks_the_languages_own_plural_form)
{
    const auto mice = [](int count) { return Message(Plural("%s mouse", "%s mice"), count); };
    const Message all = Joined({mice(1), mice(3), mice(7)}, ", ");
    BOOST_TEST(all == "1 mouse, 3 mice, 7 mice");
    BOOST_TEST(all.In(Tiny()) == "a single one, 3 few, 7 many");
}

BOOST_AUTO_TEST_CASE(a_failure_is_english_to_the_console_and_keeps_its_message_for_the_window)
{
    const InputError error(Message("%s beats %s", PlaceText({0, 1}), Decimal(-25, 1)), 3);
    BOOST_TEST(error.what() == "column 1, row 2 beats -2.5");
    BOOST_TEST(CauseOf(error).In(Tiny()) == "-2,5 loses to x 1 y 2");
    BOOST_TEST(error.In("Exit").In(Tiny()) == "Exit:3: -2,5 loses to x 1 y 2");
}

BOOST_AUTO_TEST_CASE(a_stored_text_is_translated_only_if_it_is_one_of_ours)
{
    BOOST_TEST(FromStored("Oasis").In(Tiny()) == "Oase");
    BOOST_TEST(FromStored("Empty 35 × 25").In(Tiny()) == "Leer 25/35");
    for (const std::string own : {"Exit", "Oasis 2", "", "Empty %s × %s"})
        BOOST_TEST(FromStored(own).In(Tiny()) == own);
}

BOOST_AUTO_TEST_CASE(a_title_is_worded_around_what_the_user_named)
{
    const GameType& cure = FindGame("cure");
    BOOST_TEST(cure.TitleOf(RoundTable({"id", "Cup, round 2", 2}, {.name = "Oasis"})).In(Tiny()) ==
               "Cup, round 2 #2 Oase");
    BOOST_TEST(cure.TitleOf(cure.history.Under(2, TableOf({.name = "Map (old)"}, "response"))).In(Tiny()) ==
               "Map (old)!");
    BOOST_TEST(cure.TitleOf(DailyTable(2026'01'31)).In(Tiny()) == "Day 31.01.2026");
}

BOOST_AUTO_TEST_CASE(a_phrase_is_translated_and_an_empty_one_stays_empty)
{
    BOOST_TEST(Message("%s beats %s", Phrase("Exit"), Phrase()).In(Tiny()) == " loses to Out");
}

BOOST_AUTO_TEST_SUITE_END()
