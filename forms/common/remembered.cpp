#include "forms/common/remembered.h"

#include "forms/common/sprites.h"
#include "games/core/game_code.h"

#include <wx/datetime.h>
#include <wx/display.h>
#include <wx/icon.h>
#include <wx/sizer.h>

void SetProgramIcon(wxTopLevelWindow& window)
{
    window.CallAfter([&window] {  // the window need not wait for it
        wxIconBundle icons;
        for (const int size : {16, 48})
            icons.AddIcon(ArtBundle("icon", size).GetIconFor(&window));
        window.SetIcons(icons);
    });
}

void PlaceWindow(wxTopLevelWindow& window, Settings& settings, const std::string& key, wxSize usual)
{
    SetProgramIcon(window);
    // GTK learns the size of a window's title bar only once it is shown, so room is left for it.
    const wxSize screen = wxDisplay().GetClientArea().GetSize() - window.FromDIP(wxSize(16, 40));
    wxSize smallest = window.GetSizer()->ComputeFittingClientSize(&window);
    smallest.DecTo(window.WindowToClientSize(screen));
    window.SetMinClientSize(smallest);

    wxSize size = window.FromDIP(
        wxSize(settings.GetNumber(key + ".width", usual.x), settings.GetNumber(key + ".height", usual.y)));
    size.DecTo(window.WindowToClientSize(screen));
    size.IncTo(smallest);
    window.SetClientSize(size);
    window.Centre();
    if (settings.GetNumber(key + ".maximized", 0) != 0)
        window.Maximize();

    window.Bind(wxEVT_CLOSE_WINDOW, [&window, &settings, key](wxCloseEvent& event) {
        event.Skip();
        if (window.IsFullScreen() || window.IsIconized())
            return;
        settings.SetNumber(key + ".maximized", window.IsMaximized() ? 1 : 0);
        if (window.IsMaximized())
            return;
        const wxSize now = window.ToDIP(window.GetClientSize());
        settings.SetNumber(key + ".width", now.x);
        settings.SetNumber(key + ".height", now.y);
    });
}

void RememberChoice(Settings& settings, const GameType& game, const Choice& choice)
{
    if (const auto code = GameCode(game, {choice.level, choice.options, 0}); code && !choice.daily)
        settings.Set(game.id + ".choice", *code);
}

Choice LastChoice(const Settings& settings, const GameType& game)
{
    try
    {
        Choice choice = ReadGameCode(game, settings.Get(game.id + ".choice").value_or(""));
        choice.seed.reset();
        return choice;
    }
    catch (const InputError&)
    {
        return UsualChoice(game);
    }
}

int Today()
{
    const wxDateTime today = wxDateTime::Today();
    return today.GetYear() * 10'000 + (today.GetMonth() + 1) * 100 + today.GetDay();
}
