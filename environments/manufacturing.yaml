id: manufacturing
description: A maker of pumps, valves and controls for industrial customers.
trade: industrial equipment
goods: pumps and valves
company: "{coined} [Engineering|Flow Systems|Fluid Controls]"
keywords: [manufacturing, engineering, factory, machinery, pump, industrial, motors, automotive]
