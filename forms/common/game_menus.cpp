#include "forms/common/game_menus.h"

#include "forms/common/game_form.h"

wxMenuBar* NewStandardMenuBar(const FormType& type)
{
    auto* file = new wxMenu;
    file->Append(GameForm::kNewGame, _("&New Game...\tF2"));
    file->Append(GameForm::kRestart, _("&Restart\tF5"));
    PauseControl::AppendPauseItem(*file);
    file->Append(GameForm::kHighScores, _("&High Scores\tF4"));
    file->AppendSeparator();
    file->Append(wxID_EXIT, _("E&xit"));

    auto* options = new wxMenu;
    options->AppendCheckItem(GameForm::kSound, _("&Sound"));
    options->Append(GameForm::kFullScreen, _("&Full Screen\tF11"));
    options->Append(GameForm::kKeys, _("&Keys..."));
    options->AppendSeparator();
    options->Append(GameForm::kCopyCode, _("&Copy Game Code"));
    if (type.game.editing)
        options->Append(GameForm::kEditor, _("Level &Editor\tCtrl+E"));

    auto* help = new wxMenu;
    help->Append(wxID_HELP, _("&How to Play\tF1"));
    help->Append(GameForm::kDemo, _("Watch a &Demo"));
    help->Append(wxID_ABOUT, _("&About"));

    auto* bar = new wxMenuBar;
    bar->Append(file, _("&File"));
    bar->Append(NewColorMenu(type.colors), _("&Color"));
    bar->Append(options, _("&Options"));
    bar->Append(help, _("&Help"));
    return bar;
}

wxMenu* NewColorMenu(const std::vector<ColorPart>& parts)
{
    auto* colors = new wxMenu;
    std::map<std::string, wxMenu*> groups{{"", colors}};
    int id = GameForm::kFirstColor;
    for (const ColorPart& part : parts)
    {
        wxMenu*& group = groups[part.group];
        if (group == nullptr)
        {
            group = new wxMenu;
            colors->AppendSubMenu(group, Translated(part.group));
        }
        group->Append(id++, Translated(part.label));
    }
    return colors;
}
