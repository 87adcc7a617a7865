#include "forms/games/maze/print_mazes_dialog.h"

#include "forms/files/text_files.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/waiting.h"
#include "forms/widgets/wx_text.h"
#include "games/maze/maze_type.h"

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/sizer.h>
#include <wx/spinctrl.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

namespace maze
{
namespace
{
constexpr std::array kPerPage{1, 2, 4, 6};

std::vector<Level> OwnMazes(const AppContext& context)
{
    std::vector<Level> mazes;
    for (const std::filesystem::path& file : LevelFilesIn(context.LevelFolder(MazeType()), MazeType()))
    {
        try
        {
            mazes.push_back(LoadPlayableLevel(MazeType(), file));
        }
        catch (const InputError&)  // a draft with no way through is no puzzle
        {
        }
    }
    return mazes;
}
}

PrintMazesDialog::PrintMazesDialog(wxWindow* parent, AppContext& context)
    : wxDialog(parent, wxID_ANY, _("Mazes on Paper")), m_context(context),
      m_own(RunAside(parent, [&] { return OwnMazes(context); }))
{
    auto* grid = new wxFlexGridSizer(2, FromDIP(wxSize(10, 8)));
    grid->AddGrowableCol(1);
    const auto addLabel = [&](const wxString& text) {
        grid->Add(new wxStaticText(this, wxID_ANY, text), wxSizerFlags().CentreVertical());
    };
    addLabel(_("&Mazes:"));
    m_source = new wxChoice(this, wxID_ANY);
    m_source->SetName("source");
    for (const Size size : MazeType().sizes)
        m_source->Append(wxString::Format(_(L"New ones, %d × %d"), size.width, size.height));
    for (int number = 0; const Level& level : MazeType().ShippedLevels())
        m_source->Append(
            wxString::Format(_("Shipped ones, from %d. %s"), ++number, TranslatedIfOurs(level.name)));
    for (const Level& level : m_own)
        m_source->Append(wxString::Format(_("Your own, from %s"), TranslatedIfOurs(level.name)));
    m_source->SetSelection(0);
    grid->Add(m_source, wxSizerFlags().Expand());

    addLabel(_("&How many:"));
    m_count =
        new wxSpinCtrl(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxSP_ARROW_KEYS, 1, 120, 6);
    grid->Add(m_count, wxSizerFlags().Expand());
    addLabel(_("On &a page:"));
    m_perPage = new wxChoice(this, wxID_ANY);
    for (const int count : kPerPage)
        m_perPage->Append(NumberText(count));
    m_perPage->SetSelection(kPerPage.size() - 1);
    grid->Add(m_perPage, wxSizerFlags().Expand());
    addLabel(_("&Title:"));
    m_title = new wxTextCtrl(this, wxID_ANY, _("Mazes: find the way from S to G"), wxDefaultPosition,
                             wxDefaultSize, 0, wxDefaultValidator, "title");
    grid->Add(m_title, wxSizerFlags().Expand());
    m_solutions = new wxCheckBox(this, wxID_ANY, _("Add &solution pages"));
    grid->AddSpacer(0);
    grid->Add(m_solutions);

    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    for (const auto& [id, label] : {std::pair(wxID_PRINT, _("&Print...")),
                                    {wxID_PREVIEW, _("Pre&view")},
                                    {wxID_PAGE_SETUP, _("Page Set&up...")}})
    {
        buttons->Add(new wxButton(this, id, label), wxSizerFlags().Border(wxRIGHT));
        Bind(wxEVT_BUTTON, &PrintMazesDialog::OnPrint, this, id);
    }
    buttons->Add(new wxButton(this, wxID_CLOSE, _("&Close")));
    SetEscapeId(wxID_CLOSE);
    Bind(
        wxEVT_BUTTON, [this](wxCommandEvent&) { Destroy(); }, wxID_CLOSE);
    Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent&) { Destroy(); });

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(grid, wxSizerFlags().Expand().DoubleBorder());
    column->Add(buttons, wxSizerFlags().Right().DoubleBorder());
    SetSizerAndFit(column);
    NameAfterLabels(*this);
    CentreOnParent();
}

MazeBooklet PrintMazesDialog::Booklet() const
{
    const GameType& game = MazeType();
    const auto source = static_cast<std::size_t>(m_source->GetSelection());
    MazeBooklet booklet{{},
                        kPerPage.at(static_cast<std::size_t>(m_perPage->GetSelection())),
                        m_solutions->IsChecked(),
                        m_title->GetValue()};
    const std::size_t firstOwn = game.sizes.size() + game.ShippedCount();
    for (std::size_t index = 0; index < static_cast<std::size_t>(m_count->GetValue()); ++index)
    {
        if (source < game.sizes.size())
            booklet.mazes.push_back({GeneratedLevel{game.sizes[source]}, {}, m_firstSeed + index});
        else if (source + index < firstOwn)
            booklet.mazes.push_back({ShippedLevel{source + index - game.sizes.size()}, {}, 0});
        else if (source >= firstOwn && source + index - firstOwn < m_own.size())
            booklet.mazes.push_back({m_own[source + index - firstOwn]});
    }
    return booklet;
}

void PrintMazesDialog::OnPrint(wxCommandEvent& event)
{
    RunPrintCommand(event.GetId(), this, m_context,
                    [this] { return std::make_unique<MazePrintout>(Booklet(), m_context); });
}
}
