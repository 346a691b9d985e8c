#include<bits/stdc++.h>
using namespace std;
typedef pair<int,string> PIS;
string ed="135702684",st;
unordered_map<string,int> dist;
int dx[]={0,1,0,-1},dy[]={1,0,-1,0};
int f(string s){
    int res=0;
    for(int i=0;i<9;i++){
        if(s[i]=='0')continue;
        int t=ed.find(s[i]);
        res+=abs(t/3-i/3)+abs(t%3-i%3);
    }
    return res;
}
int main(){
    cin>>st;
    priority_queue<PIS,vector<PIS>,greater<PIS>> q;
    q.push({f(st),st});
    dist[st]=0;
    while(q.size()){
        string s=q.top().second;q.pop();
        if(s==ed)break;
        int d=dist[s],k=s.find('0');
        for(int i=0;i<4;i++){
            int a=k/3+dx[i],b=k%3+dy[i];
            if(a<0||a>=3||b<0||b>=3)continue;
            swap(s[k],s[a*3+b]);
            if(!dist.count(s)||dist[s]>d+1){
                dist[s]=d+1;
                q.push({d+1+f(s),s});
            }
            swap(s[k],s[a*3+b]);
        }
    }
    cout<<dist[ed];
    return 0;
}
