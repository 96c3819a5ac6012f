#pragma once

#include "ui/timeline/curves/curve_model.h"

#include <QStackedWidget>

class QComboBox;
class QLabel;

namespace orrery {

class NumberField;

/// The easings in the order in which they are offered.
struct Easing {
    Interpolation interpolation;
    const char* key;
    QString name;
    QString help;
};
std::vector<Easing> easings();
/// That of all the chosen spans, if they agree.
std::optional<Interpolation> chosenEasing(const CurveModel& model);
void setChosenEasing(CurveModel& model, Interpolation easing);

/// The frames, the value and the easing of the chosen keys, to type and to pick. With none chosen, it says how to
/// choose.
class KeyFields : public QStackedWidget {
    Q_OBJECT

public:
    explicit KeyFields(CurveModel& model);

private:
    NumberField* newField(const char* name, const QString& accessibleName);
    Outcome previewFrame(const std::function<double(double)>& update, bool isLast);
    Outcome previewValue(const std::function<double(double)>& update);
    void refresh();
    void showValue();

    CurveModel& model_;
    NumberField* first_;
    QLabel* to_;
    NumberField* last_;
    NumberField* value_;
    QComboBox* easing_;
    /// Where the chosen keys were before anything was typed.
    TickSpan ticks_;
};

} // namespace orrery
