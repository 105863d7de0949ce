import http from 'k6/http';
import { check } from 'k6';

export const options = {
  scenarios: {
    shoppers: { executor: 'constant-arrival-rate', rate: 15, timeUnit: '1s', duration: '60s', preAllocatedVUs: 6 },
  },
};

export default function () {
  for (const name of ['browse', 'search', 'checkout']) {
    const response = http.get(`http://127.0.0.1:${__ENV.PORT}/${name}`, { tags: { name } });
    if (name === 'checkout') check(response, { 'order accepted': (r) => r.status === 204 });
  }
}
