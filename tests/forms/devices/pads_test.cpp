#include "forms/devices/pad_play.h"
#include "forms/devices/pads.h"
#include "games/echo/echo_game.h"
#include "games/tron/tron_game.h"
#include "tests/support/stores.h"
#include "tests/support/virtual_pad.h"

using namespace std::chrono_literals;

namespace
{
/// A game with no window, played through virtual pads.
struct Couch : ScratchStore, Controller::Host
{
    Couch(std::string_view game, const Choice& choice)
        : keys(settings,
               {{"wait", Phrase("Wait"), SpaceKey(), echo::kWait(), &FindGame("echo")},
                {"rewind", Phrase("Rewind"), LetterKey('R'), echo::kRewind(), &FindGame("echo")}},
               [](unsigned) { return std::string(); }),
          play(FindGame(game), {.countsDown = game == "tron"}, database, settings, *this),
          input(play, keys, game != "echo")
    {
        play.Start(choice);
    }

    void OnLoaded() override {}
    void OnChanged(const Events& /*events*/) override {}
    void OnGameOver() override {}
    bool ConfirmLoss(Loss /*loss*/) override { return true; }
    void SaveWithRetry(const Message& /*failure*/, const std::function<void()>& save) override { save(); }

    void Pass(Milliseconds time = 10ms)
    {
        for (; time > 0ms; time -= 10ms)
        {
            for (const PadEvent& event : pads.Poll())
                input.Take(event);
            play.Advance(10ms);
        }
    }

    void Tap(VirtualPad& pad, const char* button)
    {
        for (const bool isDown : {true, false})
        {
            pad.Set(button, isDown);
            Pass();
        }
    }

    std::string Field(const std::string& name) const { return JsonText(play.GetGame().State()[name]); }

    Pads pads;
    Settings settings{database};
    KeyMap keys;
    Controller play;
    PadPlay input;
};

Choice Meadow()
{
    return {LevelOf("yogi", {"E...........", "...........B"})};
}
}

BOOST_AUTO_TEST_SUITE(pads)

BOOST_AUTO_TEST_CASE(a_pad_that_is_plugged_in_late_starts_steers_and_pauses)
{
    Couch couch("yogi", Meadow());
    couch.Pass(100ms);
    VirtualPad pad;
    couch.Pass();
    pad.Set("dpright", true);
    couch.Pass(400ms);
    pad.Set("dpright", false);
    couch.Pass(400ms);
    BOOST_TEST(couch.Field("player") == "[3,0]");
    couch.Tap(pad, "start");
    BOOST_TEST(couch.play.Clock().IsPaused());
    couch.Tap(pad, "a");
    BOOST_TEST(!couch.play.Clock().IsPaused());
}

BOOST_AUTO_TEST_CASE(unplugging_pauses_and_lets_go_of_the_held_direction)
{
    Couch couch("yogi", Meadow());
    {
        VirtualPad pad;
        pad.Set("dpright", true);
        couch.Pass(100ms);
    }
    couch.Pass();
    BOOST_TEST(couch.play.Clock().IsPaused());
    couch.play.SetPaused(false);
    couch.Pass(2500ms);
    BOOST_TEST(couch.Field("player") == "[1,0]");
}

BOOST_AUTO_TEST_CASE(the_stick_has_a_dead_zone_and_does_not_flutter_on_a_diagonal)
{
    using enum PadEvent::Kind;
    Pads pads;
    VirtualPad pad;
    pads.Poll();
    pad.Lean(9000, -9000);
    BOOST_TEST(pads.Poll().empty());
    pad.Lean(22'000, 21'000);
    BOOST_TEST((pads.Poll() == std::vector<PadEvent>{{0, Pressed, PadButton::Right}}));
    pad.Lean(21'000, 22'000);
    BOOST_TEST(pads.Poll().empty());
    pad.Lean(0, -30'000);
    BOOST_TEST(
        (pads.Poll() == std::vector<PadEvent>{{0, Pressed, PadButton::Up}, {0, Released, PadButton::Right}}));
}

BOOST_AUTO_TEST_CASE(each_of_four_riders_has_a_pad_and_a_replacement_takes_the_free_seat)
{
    Couch couch("tron", {ShippedLevel{}, {{"riders", "4"}}});
    std::array<std::unique_ptr<VirtualPad>, 4> four;
    for (auto& pad : four)
        pad = std::make_unique<VirtualPad>();
    couch.Pass();
    four[1].reset();
    couch.Pass();
    four[1] = std::make_unique<VirtualPad>();
    couch.Tap(*four[0], "a");
    couch.Pass(1500ms);
    const std::array buttons{"dpdown", "dpup", "dpup", "dpdown"};
    for (std::size_t rider = 0; rider < four.size(); ++rider)
        couch.Tap(*four.at(rider), buttons.at(rider));
    couch.Pass(200ms);
    std::string headings;
    for (const tron::Rider& rider : couch.play.GetGame().As<tron::TronGame>().Riders())
        headings += DirectionText(rider.steering.Heading()) + " ";
    BOOST_TEST(headings == "down up up down ");
}

BOOST_AUTO_TEST_CASE(in_echo_a_press_is_one_step_and_the_action_buttons_wait_and_rewind)
{
    Couch couch("echo", {LevelOf("echo", {"@....X"})});
    VirtualPad pad;
    pad.Set("dpright", true);
    couch.Pass(500ms);
    couch.Tap(pad, "x");
    BOOST_TEST(couch.Field("player") + couch.Field("score") == "[1,0]2");
    couch.Tap(pad, "y");
    BOOST_TEST(couch.Field("echoes") == "[[0,0]]");
}

BOOST_AUTO_TEST_SUITE_END()
