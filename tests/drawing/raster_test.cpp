#include "forms/common/underlay.h"
#include "tests/support/support.h"

namespace
{
constexpr Argb kBlack = 0xFF000000;
constexpr Argb kWhite = 0xFFFFFFFF;
constexpr Argb kFaintRed = 0x80800000;
constexpr Argb kFaintBlue = 0x40000040;

Picture Filled(wxSize size, Argb color)
{
    return {size,
            std::vector<Argb>(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y), color)};
}

Raster RasterOf(Picture& picture)
{
    return {picture.pixels, picture.size.x};
}

void Draw(Picture& frame, const RoundedBox& box, const Damage& damage)
{
    for (const wxRect& part : damage.Parts())
        if (const wxRect common = Overlap(part, box.rect); !common.IsEmpty())
            RasterOf(frame).Blend(box, common);
}
}

BOOST_AUTO_TEST_SUITE(raster)

BOOST_AUTO_TEST_CASE(a_picture_turns_clockwise_and_mirrors_sideways)
{
    const Picture picture{{3, 2}, {1, 2, 3, 4, 5, 6}};
    BOOST_TEST(TurnedRight(picture).pixels == std::vector<Argb>({4, 1, 5, 2, 6, 3}));
    BOOST_TEST(Mirrored(picture).pixels == std::vector<Argb>({3, 2, 1, 6, 5, 4}));
}

BOOST_AUTO_TEST_CASE(a_raster_scrolls_within_itself_both_ways)
{
    Picture down{{3, 3}, {1, 2, 3, 4, 5, 6, 7, 8, 9}};
    Picture up = down;
    RasterOf(down).Copy(RasterOf(down), {0, 0, 2, 2}, {1, 1});
    RasterOf(up).Copy(RasterOf(up), {1, 1, 2, 2}, {0, 0});
    BOOST_TEST(down.pixels == std::vector<Argb>({1, 2, 3, 4, 1, 2, 7, 4, 5}));
    BOOST_TEST(up.pixels == std::vector<Argb>({5, 6, 3, 8, 9, 6, 7, 8, 9}));
}

BOOST_AUTO_TEST_CASE(a_translucent_box_covers_each_pixel_once)
{
    for (int side = 1; side <= 9; ++side)
        for (int border = 0; border <= 6; ++border)
        {
            Picture frame = Filled({side, 7}, kWhite);
            Draw(frame, {wxRect(frame.size), 0, kFaintRed, kFaintRed, border}, Damage(frame.size));
            BOOST_TEST(frame.pixels == Filled(frame.size, 0xFFFF7F7F).pixels);
        }
}

BOOST_AUTO_TEST_CASE(a_circle_has_the_area_of_a_circle)
{
    Picture frame = Filled({41, 41}, kBlack);
    Draw(frame, {wxRect(0, 0, 40, 40), 20, kWhite}, Damage(frame.size));
    double area = 0;
    for (const Argb pixel : frame.pixels)
        area += (pixel & 255U) / 255.0;
    BOOST_TEST(area == 1256.6, boost::test_tools::tolerance(0.002));
}

BOOST_AUTO_TEST_CASE(redrawing_the_damage_gives_the_whole_frame)
{
    const wxSize size(150, 117);
    Random random(1);
    Picture backdrop = Filled(size, kBlack);
    for (Argb& pixel : backdrop.pixels)
        pixel |= static_cast<Argb>(random.Below(0xFFFFFF));

    for (int scene = 0; scene < 30; ++scene)
    {
        std::array<RoundedBox, 2> boxes;
        for (RoundedBox& box : boxes)
            box = {
                {random.Below(80) - 20, random.Below(60) - 20, 1 + random.Below(130), 1 + random.Below(110)},
                random.Below(30),
                kFaintRed,
                kFaintBlue,
                random.Below(8)};
        Picture frame = backdrop;
        Underlay underlay(size);
        Trace last(size);
        for (int step = 0; step < 12; ++step)
        {
            const int distance = random.Below(11) - 5;
            boxes.at(random.Below(boxes.size()))
                .rect.Offset(step % 2 == 0 ? wxPoint(distance, 0) : wxPoint(0, distance));
            Trace trace(size);
            for (std::uint64_t look = 0; const RoundedBox& box : boxes)
                trace.Mark(box.rect, ++look, RimOf(box));
            const Damage damage(std::exchange(last, trace), trace);
            underlay.Uncover(RasterOf(frame), damage);
            Picture whole = backdrop;
            for (const RoundedBox& box : boxes)
            {
                Draw(frame, box, damage);
                Draw(whole, box, Damage(size));
            }
            BOOST_REQUIRE(frame.pixels == whole.pixels);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_large_box_that_moves_damages_only_its_ends)
{
    const RoundedBox box{{20, 20, 200, 200}, 14, kFaintRed, kFaintBlue, 2};
    Trace before({256, 256});
    Trace after = before;
    before.Mark(box.rect, 1, RimOf(box));
    after.Mark({22, 20, 200, 200}, 1, RimOf(box));
    const Damage damage(before, after);
    BOOST_TEST(damage.Touches({20, 100, 1, 1}));
    BOOST_TEST(damage.Touches({221, 100, 1, 1}));
    BOOST_TEST(!damage.Touches({32, 48, 176, 144}));
}

BOOST_AUTO_TEST_SUITE_END()
