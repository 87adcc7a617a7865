#include "forms/play/key_map.h"
#include "games/echo/echo_game.h"
#include "tests/support/stores.h"

using namespace std::chrono_literals;

namespace
{
constexpr std::size_t kUp = 0;
constexpr std::size_t kPause = 8;
constexpr std::size_t kRewindKey = 10;

struct Keys : ScratchStore
{
    KeyMap Load()
    {
        return {settings,
                {{"wait", Phrase("Wait"), SpaceKey(), echo::kWait(), &FindGame("echo")},
                 {"rewind", Phrase("Rewind"), LetterKey('R'), echo::kRewind(), &FindGame("echo")},
                 {"boost", Phrase("Boost"), LetterKey('B'), echo::kWait(), &FindGame("tron")}},
                [this](unsigned scanCode) { return layout[scanCode]; }};
    }

    std::string SettingOf(const Key& key, std::string_view game)
    {
        const KeyMap keys = Load();
        const KeyBinding* binding = keys.Find(key, FindGame(game));
        return binding == nullptr ? "none" : binding->setting;
    }

    Settings settings{database};
    std::map<unsigned, std::string> layout;
};
}

BOOST_FIXTURE_TEST_SUITE(key_map, Keys)

BOOST_AUTO_TEST_CASE(a_shared_key_cannot_take_any_games_own)
{
    BOOST_TEST(ErrorOf([&] { Load().Rebind(kPause, SpaceKey()); }) ==
               "Space is already the key for Wait in Echo");
    BOOST_TEST(ErrorOf([&] { Load().Rebind(kUp, LetterKey('R')); }) ==
               "R is already the key for Rewind in Echo");
    BOOST_TEST(ErrorOf([&] { Load().Rebind(kRewindKey, LetterKey('P')); }) ==
               "P is already the key for Pause");
    BOOST_TEST(SettingOf(SpaceKey(), "echo") == "wait");
}

BOOST_AUTO_TEST_CASE(two_games_may_each_have_the_same_key)
{
    Load().Rebind(kRewindKey, LetterKey('B'));
    BOOST_TEST(SettingOf(LetterKey('B'), "echo") == "rewind");
    BOOST_TEST(SettingOf(LetterKey('B'), "tron") == "boost");
    BOOST_TEST(SettingOf(LetterKey('B'), "snake") == "none");
}

BOOST_AUTO_TEST_CASE(a_stored_clash_keeps_the_players_choice_and_moves_the_action)
{
    settings.Set("key.pause", "1032 Space");
    BOOST_TEST(SettingOf(SpaceKey(), "echo") == "pause");
    BOOST_TEST(SettingOf(LetterKey(Load().NameOf("wait").English().front()), "echo") == "wait");
}

BOOST_AUTO_TEST_CASE(texts_name_the_keys_as_they_are_bound_and_printed)
{
    layout = {{LetterKey('W').id, "Z"}, {LetterKey('A').id, "Q"}};
    Load().Rebind(kPause, {86, "<"});
    BOOST_TEST(Load().FillIn("{steering1}, {steering2}, {pause}, {wait}", [](const Message& name) {
        return "'" + name.English() + "'";
    }) == "'ZQSD', 'arrow keys', '<', 'Space'");
}

BOOST_AUTO_TEST_CASE(the_keypads_digits_steer_unless_they_are_bound)
{
    const Key eight{Key::kKeypadZero + 8, "Num 8"};
    BOOST_TEST(SettingOf(eight, "snake") == "up2");
    Load().Rebind(kPause, eight);
    BOOST_TEST(SettingOf(eight, "snake") == "pause");
}

BOOST_AUTO_TEST_CASE(a_third_rider_s_key_makes_way_for_a_shared_one)
{
    ScratchStore scratch;
    Settings stored(scratch.database);
    KeyMap map(stored,
               {{"up3", Phrase("Up (rider 3)"), LetterKey('I'), Steer{Direction::Up, 2}, &FindGame("tron")}},
               [](unsigned) { return std::string(); });
    map.Rebind(0, LetterKey('I'));
    BOOST_TEST(Joined({map.NameOf("up"), map.NameOf("up3")}, "") == "IW");
    BOOST_TEST(Contains(ErrorOf([&] { map.Rebind(map.Bindings().size() - 1, LetterKey('I')); }),
                        "already the key for Up"));
}

BOOST_AUTO_TEST_SUITE_END()
