// Cure's map window.
#pragma once

#include "forms/game_form/game_form.h"
#include "forms/games/cure/abandon_key.h"
#include "forms/games/cure/cure_hints.h"
#include "forms/games/cure/lookout.h"
#include "forms/games/cure/map/map_control.h"
#include "forms/games/cure/map/trip_show.h"
#include "forms/games/cure/order_keys.h"
#include "forms/games/cure/pace.h"

class ThreadedDriver;

namespace cure
{
class DilemmaCard;
class ShopPanel;
class SidePanel;

/// What decided a finished game.
wxString StoryOf(const CureGame& game);

class CureForm : public GameForm
{
public:
    /// Is given the table of a game that was abandoned.
    using ClosingListener = std::function<void(const std::optional<ScoreTable>&)>;

    /// `onClosed` brings back the start menu, if the form came from one.
    CureForm(AppContext& context, ClosingListener onClosed);

private:
    wxString Goal() const override;
    wxString Ending() const override;
    wxString Story() const override { return StoryOf(As<CureGame>()); }
    std::vector<Figure> Figures() const override;
    wxString PlayHint() const override;
    wxMenuBar* NewMenuBar() override;
    std::unique_ptr<Driver> NewDriver(Session session) override;
    std::optional<Launch> AskLaunch() override;
    void ShowNewGame() override;
    void ShowGame() override;

    void OnAbandon();
    void OnFinish();
    void OnPick(bool looksThere);
    void OnCloseMap(wxCloseEvent& event);

    bool CanFinish() const;
    void ShowPanels();
    void ShowAdvice();
    std::optional<std::size_t> CountryAt(Point point) const;
    void DrawUnderPieces(Canvas& canvas) const;
    void DrawWords(Canvas& canvas) const;

    ClosingListener m_onClosed;
    bool m_isAbandoned = false;
    AbandonKey m_abandonKey;
    Commander m_commander;
    MapControl m_map;
    TripShow m_trips;
    ShopPanel* m_shop;
    DilemmaCard* m_card;
    SidePanel* m_side;
    OrderKeys m_orderKeys;
    Lookout m_lookout;
    wxString m_advice;
    Pace m_pace{GetController()};
    ThreadedDriver* m_playersDriver = nullptr;  ///< The controller's, while the player plays.

    /// The day and the number of changes that the panels show.
    std::optional<std::pair<int, int>> m_shown;
};

const FormType& CureFormType();
Reaction React(const Event& event, const Scene& scene);

/// The label stands above the place, or below if that is at the top of the map.
void NamePlace(Canvas& canvas, const wxString& text, Point place, const wxColour& color = *wxWHITE);

/// The largest, as far as their names do not cover each other or another outbreak.
void NameOutbreaks(Canvas& canvas, const CureGame& game);

/// In the bottom left corner of the view.
void DrawTraits(Canvas& canvas, const FieldPanel& field, Virus virus, bool explains);
}
