// The mixer's and the pads' threads. test_effects.py listens to what the mixer puts out.
#include "forms/devices/mixer.h"
#include "forms/devices/pad_watch.h"
#include "games/core/support/files.h"
#include "games/core/support/resources.h"
#include "tests/support/support.h"
#include "tests/support/virtual_pad.h"

#include <atomic>

BOOST_AUTO_TEST_SUITE(threads)

BOOST_AUTO_TEST_CASE(the_mixer_plays_what_is_added_while_it_mixes)
{
    const ScratchFolder folder;
    const std::filesystem::path output = folder / "mixed.raw";
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", PathToUtf8(output).c_str(), 1);
    {
        Mixer mixer;
        BOOST_TEST(Eventually([&] {
            mixer.Play(ResourceAt("res/sounds/win.wav"), 100, {});
            return std::filesystem::exists(output) && std::filesystem::file_size(output) > 20'000;
        }));
    }  // Windows lets nobody read the file before that
    BOOST_TEST(ReadFile(output, 64).find_first_not_of('\0') != std::string::npos);
}

BOOST_AUTO_TEST_CASE(the_watch_tells_a_listener_until_it_is_removed)
{
    VirtualPad pad;
    std::atomic<int> first = 0;
    std::atomic<int> second = 0;
    PadWatch watch;
    bool isDown = false;
    const auto tapUntil = [&](const std::atomic<int>& heard) {
        return Eventually([&] {
            pad.Set("a", isDown = !isDown);
            return heard >= 3;
        });
    };
    watch.Add(&first, [&](const PadEvent&) { ++first; });
    BOOST_TEST(tapUntil(first));

    watch.Remove(&first);
    const int before = first;
    watch.Add(&second, [&](const PadEvent&) { ++second; });
    BOOST_TEST(tapUntil(second));
    BOOST_TEST(first == before);
}

BOOST_AUTO_TEST_CASE(a_sound_device_that_fails_to_open_is_tried_again)
{
    const ScratchFolder folder;
    const std::filesystem::path output = folder / "plugged in/mixed.raw";
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", PathToUtf8(output).c_str(), 1);
    Mixer mixer;
    mixer.StayReady();
    std::this_thread::sleep_for(std::chrono::milliseconds(500));  // for the first try to fail
    std::filesystem::create_directories(output.parent_path());
    BOOST_TEST(Eventually([&] {
        mixer.StayReady();
        return std::filesystem::exists(output);
    }));
}

BOOST_AUTO_TEST_SUITE_END()
