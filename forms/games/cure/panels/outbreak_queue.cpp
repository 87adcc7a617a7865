#include "forms/games/cure/panels/outbreak_queue.h"

#include "forms/bars/scoreboard.h"
#include "forms/games/cure/panels/outbreak_row.h"
#include "forms/widgets/wx_text.h"
#include "games/cure/response/prospect.h"

namespace cure
{
namespace
{
/// For this long after the mouse has moved over the queue, no row moves. After that, only the one under the
/// mouse stays.
constexpr Milliseconds kAimingTime{700};
constexpr int kDetailsLines = 3;
}

OutbreakQueue::OutbreakQueue(wxWindow* parent, Commander& commander)
    : TilePanel(parent, "queue", _("Outbreaks")), m_commander(commander)
{
    SetMinSize({1, RowHeight()});
    for (const auto& type : {wxEVT_MOTION, wxEVT_LEFT_DOWN, wxEVT_MOUSEWHEEL, wxEVT_LEAVE_WINDOW})
        Bind(type, &OutbreakQueue::OnMouse, this);
}

void OutbreakQueue::ShowNewGame()
{
    m_countries.clear();
    m_first = 0;
}

int OutbreakQueue::RowsInSight() const
{
    return std::max(1, (Inside().height - (kDetailsLines + 1) * LineHeight() - Gap()) / RowHeight());
}

void OutbreakQueue::ShowSelection()
{
    if (const auto row = std::ranges::find(m_countries, m_commander.Selected()); row != m_countries.end())
    {
        const auto index = static_cast<int>(row - m_countries.begin());
        m_first = std::clamp(m_first, index + 1 - RowsInSight(), index);
        m_stillUntil = std::chrono::steady_clock::now() + kAimingTime;
    }
}

void OutbreakQueue::ScrollBy(int rows)
{
    m_first += rows;
    ShowGame();
}

void OutbreakQueue::OnMouse(wxMouseEvent& event)
{
    event.Skip();
    m_stillUntil = std::chrono::steady_clock::now() + kAimingTime;
    if (event.GetEventType() == wxEVT_MOUSEWHEEL)
    {
        m_wheel += event.GetWheelRotation();
        ScrollBy(-std::exchange(m_wheel, m_wheel % event.GetWheelDelta()) / event.GetWheelDelta());
    }
    const int row = event.GetY() / RowHeight();
    m_pointedRow = event.Leaving() ? std::nullopt : std::optional(row);
    if (event.LeftDown() && event.GetY() % RowHeight() < LineHeight() + Gap() && row < RowsInSight() &&
        m_first + row < std::ssize(m_countries))
        m_commander.Select(*(m_countries.begin() + m_first + row), true);
}

void OutbreakQueue::Reorder()
{
    const std::vector<std::size_t> worstFirst = WorstFirst(*m_commander.Response());
    if (std::chrono::steady_clock::now() >= m_stillUntil)
    {
        const std::vector<std::size_t> before = std::exchange(m_countries, worstFirst);
        if (!m_pointedRow && !HasFocus())
            m_first = 0;  // or the worst would stay out of sight
        else if (const int index = m_first + m_pointedRow.value_or(0);
                 index < std::ssize(before) && std::erase(m_countries, *(before.begin() + index)) > 0)
            m_countries.insert(m_countries.begin() + std::min<std::ptrdiff_t>(index, std::ssize(m_countries)),
                               *(before.begin() + index));
    }
    for (const std::size_t country : worstFirst)
        if (std::ranges::count(m_countries, country) == 0)
            m_countries.push_back(country);
    m_first = std::max(0, std::min(m_first, static_cast<int>(m_countries.size()) - RowsInSight()));
}

void OutbreakQueue::AddRow(Board& board, int top, std::size_t country)
{
    OutbreakRow row = RowOf(m_commander, country);
    if (country == m_commander.Selected())
        board.lettering.push_back({{0, top, GetClientSize().x, RowHeight()}, {}, {38, 46, 66}});
    board.lettering.push_back({{0, top, GetClientSize().x, 1}, {}, {60, 70, 94}});
    wxRect line(Inside().x, top + Gap(), Inside().width, LineHeight());
    board.lettering.push_back({line, row.trend, row.trendColor, false, wxALIGN_RIGHT});
    line.width -= GetTextExtent(row.trend).x + Gap();
    // The name comes before the figures, if there is no room for both.
    const int nameWidth = std::min(line.width, GetTextExtent(row.name).x * 6 / 5 + Gap());
    board.lettering.push_back({{line.x, line.y, nameWidth, line.height}, row.name, InkColor(), true});
    if (line.width > nameWidth + TileHeight())
        board.lettering.push_back(
            {{line.x + nameWidth, line.y, line.width - nameWidth, line.height}, row.facts, FaintInkColor()});
    for (int index = 0; Tile & tile : row.orders)
    {
        tile.place = TileAt(top + LineHeight() + 3 * Gap() / 2, index++, 3);
        tile.details = row.name + ": " + tile.details;
        board.tiles.push_back(std::move(tile));
    }
}

Board OutbreakQueue::Arrange()
{
    if (m_commander.Response() == nullptr || m_commander.GetGame().IsOver())
        return {};
    Reorder();
    const int detailsHeight = kDetailsLines * LineHeight();
    Board board{
        .detailsPlace = {Inside().x, Inside().GetBottom() - detailsHeight, Inside().width, detailsHeight}};
    const int rows = std::min(RowsInSight(), static_cast<int>(m_countries.size()) - m_first);
    for (int row = 0; row < rows; ++row)
        AddRow(board, row * RowHeight(), *(m_countries.begin() + m_first + row));

    const int below = static_cast<int>(m_countries.size()) - m_first - rows;
    const auto addScroller = [&](int side, int count, const wxString& title) {
        wxRect place = TileAt(rows * RowHeight(), side, 2);
        place.height = LineHeight() + Gap();
        if (count > 0)
            board.tiles.push_back(
                {.place = place, .title = title, .look = Tile::Look::Plain, .press = [this, side, rows] {
                     ScrollBy(side == 0 ? -rows : rows);
                 }});
    };
    addScroller(0, m_first, wxString::Format(_("%d more above"), m_first));
    addScroller(1, below, wxString::Format(_("%d more below"), below));
    return board;
}
}
