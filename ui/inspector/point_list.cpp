#include "core/animators/path.h"
#include "core/text/text.h"
#include "ui/forms/editors.h"
#include "ui/inspector/item_list.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QLabel>

namespace orrery {

namespace {

const Property pathPoint{
    .key = "point", .label = QT_TRANSLATE_NOOP("Label", "Point"), .type = ValueType::Vector, .initial = Vec3(0)};

class PointList : public ItemList {
public:
    PointList(Page& page, int index) : ItemList(page, index, paths::points, Text::tr("Add point")) {}

private:
    template <class Edit>
    static Outcome editPoints(Record& path, Edit edit) {
        std::vector<Vec3> points = paths::pointsOf(path);
        edit(points);
        path.set(paths::points, paths::numbersOf(points));
        return {};
    }

    std::size_t count() const override { return animator()[paths::points].all().size() / 3; }

    QWidget* newRow(std::size_t row) override {
        auto* line = new QWidget;
        Binding& binding = bind(
            pathPoint, line, [this, row] { return paths::pointsOf(animator()).at(itemAt(row)); },
            [this, row](Record& path, const Value& value) {
                return editPoints(path,
                                  [&](std::vector<Vec3>& points) { points.at(itemAt(row)) = std::get<Vec3>(value); });
            });
        QLabel* number = plainLabel({}, "hint");
        number->setMinimumWidth(2 * fontMetrics().horizontalAdvance(u'0'));
        connect(&binding, &Binding::changed, number,
                [this, number, row] { number->setText(QString::number(itemAt(row) + 1)); });
        auto* layout = new QHBoxLayout(line);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->addWidget(number);
        layout->addWidget(newEditor(binding), 1);
        return line;
    }

    /// A closed curve gains it on the way back, and an open one goes on as it ended.
    Outcome addItem(Record& path) const override {
        return editPoints(path, [&](std::vector<Vec3>& points) {
            points.resize(std::max<std::size_t>(points.size(), 2), Vec3(0));
            points.push_back(path[paths::closed] ? (points.back() + points.front()) / 2.0
                                                 : 2.0 * points.back() - points.end()[-2]);
        });
    }

    Outcome removeItem(Record& path, std::size_t item) const override {
        return editPoints(
            path, [&](std::vector<Vec3>& points) { points.erase(points.begin() + static_cast<std::ptrdiff_t>(item)); });
    }
};

} // namespace

QWidget* newPointList(Page& page, int index) {
    return new PointList(page, index);
}

} // namespace orrery
