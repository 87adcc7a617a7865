// Cure's map window.
#pragma once

#include "forms/game_form/game_form.h"
#include "forms/games/cure/abandon_key.h"
#include "forms/games/cure/map_control.h"
#include "forms/games/cure/trip_show.h"

class wxNotebook;
class wxStaticText;

namespace cure
{
class CountryPanel;
class ShopPanel;
class SpeedBar;
class WorldPanel;

class CureForm : public GameForm
{
public:
    /// `onClosed` brings back the start menu, if the form came from one.
    CureForm(AppContext& context, std::function<void(bool showRanking)> onClosed);

private:
    wxString Goal() const override;
    wxString Controls() const override;
    wxString Ending() const override;
    wxString Counts() const override;
    std::vector<Figure> Figures() const override;
    wxString PlayHint() const override;
    bool IsUnderMark() const;
    wxMenuBar* NewMenuBar() override;
    std::unique_ptr<Driver> NewDriver(Run run, std::unique_ptr<Bot> standIn) override;
    std::optional<Launch> AskLaunch() override;
    void ShowNewGame() override;
    void ShowGame() override;
    void ShowResult(ResultBox box) override;

    void OnAbandon();
    void OnBuy(const Upgrade& upgrade);
    void OnCountryClick(std::size_t country);
    void OnCloseMap(wxCloseEvent& event);

    wxWindow* NewSidePanel();
    const Chart& GetChart() const;
    void DrawCountryMarks(Canvas& canvas) const;

    std::function<void(bool)> m_onClosed;
    bool m_isAbandoned = false;
    AbandonKey m_abandonKey;
    MapControl m_map;
    TripShow m_trips;
    wxStaticText* m_points = nullptr;
    SpeedBar* m_speeds = nullptr;
    wxNotebook* m_pages = nullptr;
    ShopPanel* m_shop = nullptr;
    CountryPanel* m_countries = nullptr;
    WorldPanel* m_world = nullptr;

    /// The day and the number of news that the panels show.
    std::optional<std::pair<int, std::size_t>> m_shown;
};

const FormType& CureFormType();
}
