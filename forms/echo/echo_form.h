// Echo's form.
#pragma once

#include "forms/common/form_type.h"

const FormType& EchoFormType();
