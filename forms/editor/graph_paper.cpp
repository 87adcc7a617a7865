#include "forms/editor/graph_paper.h"

void DrawGraphPaper(Canvas& canvas, Size cells, double textHeight, Ruler ruler)
{
    const CellScale scale(cells);
    const Point extent = scale.Extent();
    const wxColour ink(40, 70, 130);
    const double tick = textHeight * 0.6;
    const int labelEvery =
        static_cast<int>(std::ceil(textHeight * (ruler == Ruler::Units ? 3.2 : 2) / scale.Side()));
    canvas.SetPen({120, 165, 215}, std::max(canvas.Pixel(), textHeight / 16));
    for (int line = 0; line <= cells.LongerSide(); ++line)
    {
        const double at = line * scale.Side();
        const bool isLabelled = line % labelEvery == 0;
        const double start = isLabelled && ruler == Ruler::Units ? -tick : 0;
        if (line <= cells.width)
            canvas.Line({at, start}, {at, extent.y});
        if (line <= cells.height)
            canvas.Line({start, at}, {extent.x, at});

        const int past = ruler == Ruler::Cells ? 1 : 0;
        const wxString label = CoordinateText(ruler == Ruler::Cells ? line + 1 : at);
        const double middle = at + past * scale.Side() / 2;
        if (isLabelled && line + past <= cells.width)
            canvas.Text(label, {middle, -tick - textHeight * 0.8}, textHeight, ink);
        if (isLabelled && line + past <= cells.height)
            canvas.Text(label, {-tick - textHeight * 1.4, middle}, textHeight, ink);
    }
}

wxString CoordinateText(double units)
{
    const wxString text = wxString::FromCDouble(units, 1);
    return text.EndsWith(".0") ? text.BeforeLast('.') : text;
}
