// Echo's hints, which come one by one, and only on request.
#pragma once

#include "forms/drawing/canvas.h"
#include "forms/drawing/palette.h"
#include "games/echo/hints.h"
#include "games/echo/script.h"

namespace echo
{
class HintGiver
{
public:
    static constexpr int kSteps = 3;

    /// They stay for as long as the room is the same.
    void Follow(const Level& level);
    int Given() const { return m_given; }
    /// After the last, it puts them away. `parent` waits if a solution has to be searched for.
    void GiveNext(wxWindow& parent);

    /// Empty before the first.
    wxString Text(const Script& script) const;
    void Draw(Canvas& canvas, const Script& script, const Palette& palette) const;

private:
    Level m_level;
    std::optional<Hints> m_hints;
    int m_given = 0;
};
}
