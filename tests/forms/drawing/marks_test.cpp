#include "forms/drawing/field_panel.h"
#include "forms/drawing/marks.h"

#include <boost/test/unit_test.hpp>

namespace
{
const Mark kBear{{0, 0, kTile, kTile}, 1};
const Mark kBasket{{5 * kTile, 0, kTile, kTile}, 2};

bool IsExactly(const wxRegion& region, std::initializer_list<wxRect> parts)
{
    wxRegion expected;
    for (const wxRect& part : parts)
        expected.Union(part);
    return region == expected;
}
}

BOOST_AUTO_TEST_SUITE(marks)

BOOST_AUTO_TEST_CASE(the_same_calls_in_any_order_change_nothing)
{
    BOOST_TEST(ChangedRegion({kBear, kBasket}, {kBasket, kBear}).IsEmpty());
}

BOOST_AUTO_TEST_CASE(a_piece_that_moves_changes_both_its_places_and_no_other)
{
    const Mark moved{{2 * kTile, 0, kTile, kTile}, kBear.look};
    BOOST_TEST(IsExactly(ChangedRegion({kBear, kBasket}, {moved, kBasket}), {kBear.box, moved.box}));
}

BOOST_AUTO_TEST_CASE(a_new_look_in_the_same_place_is_a_change)
{
    BOOST_TEST(IsExactly(ChangedRegion({kBear}, {{kBear.box, 3}}), {kBear.box}));
}

BOOST_AUTO_TEST_CASE(one_of_two_alike_that_goes_is_a_change)  // translucent ones add up
{
    BOOST_TEST(IsExactly(ChangedRegion({kBasket, kBear, kBear}, {kBear, kBasket}), {kBear.box}));
}

BOOST_AUTO_TEST_CASE(a_change_takes_the_whole_tiles_that_it_touches)
{
    BOOST_TEST(IsExactly(ChangedRegion({}, {{{-1, 1, 2, 1}}}), {{-kTile, 0, 2 * kTile, kTile}}));
}

BOOST_AUTO_TEST_CASE(a_touchpad_zooms_in_proportion)
{
    wxMouseEvent wheel(wxEVT_MOUSEWHEEL);
    wheel.m_wheelDelta = 120;
    wheel.m_wheelRotation = 12;
    BOOST_TEST(std::pow(ZoomFactorOf(wheel), 10) == kZoomStep, boost::test_tools::tolerance(1e-9));
}

BOOST_AUTO_TEST_SUITE_END()
